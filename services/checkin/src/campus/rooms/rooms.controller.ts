import {
  Allow,
  Caller,
  IfMatch,
  pageSchema,
  Replies,
  toPage,
  Traced,
  type Credential,
  type Page,
  type Trace,
} from '@catraca/platform';
import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { refuseOtherRoom } from '../scope.js';
import {
  newRoomSchema,
  presentRoom,
  roomChangesSchema,
  roomQuerySchema,
  roomSchema,
  type NewRoom,
  type RoomChanges,
  type RoomQuery,
  type RoomView,
} from './room.schemas.js';
import { Rooms } from './rooms.js';

@Controller('rooms')
export class RoomsController {
  constructor(private readonly rooms: Rooms) {}

  @Post()
  @Allow('admin')
  @Replies(201, 'Create a room', roomSchema)
  async create(
    @Body({ schema: newRoomSchema }) fields: NewRoom,
    @Traced() trace: Trace,
  ): Promise<RoomView> {
    return presentRoom(await this.rooms.create(fields, trace));
  }

  @Get()
  @Allow('staff', 'viewer')
  @Replies(200, 'List rooms, or find one by its code', pageSchema(roomSchema))
  async list(@Query({ schema: roomQuerySchema }) query: RoomQuery): Promise<Page<RoomView>> {
    return toPage(await this.rooms.list(query), query, presentRoom);
  }

  @Get(':id')
  @Allow('staff', 'viewer', 'kiosk', 'student')
  @Replies(200, 'Read a room', roomSchema)
  async get(@Param('id') id: string, @Caller() caller: Credential): Promise<RoomView> {
    refuseOtherRoom(caller, id);
    return presentRoom(await this.rooms.get(id));
  }

  @Patch(':id')
  @Allow('admin')
  @Replies(200, 'Edit a room', roomSchema)
  async edit(
    @Param('id') id: string,
    @IfMatch() version: number,
    @Body({ schema: roomChangesSchema }) changes: RoomChanges,
    @Traced() trace: Trace,
  ): Promise<RoomView> {
    return presentRoom(await this.rooms.edit(id, version, changes, trace));
  }
}
