import { readCampusZone } from '@catraca/events';
import {
  Allow,
  Caller,
  Database,
  IfMatch,
  listRows,
  message,
  pageSchema,
  Platform,
  Replies,
  Traced,
  type Credential,
  type Page,
  type Trace,
} from '@catraca/platform';
import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { In } from 'typeorm';
import { audit } from '../../audit/audit.js';
import { getOne, lockOne, refuseTaken, revised } from '../rows.js';
import { ownRoomIds } from './own-rooms.js';
import { roomDeed } from './room-deeds.js';
import { Room } from './room.entity.js';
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
import { newRoom, noteClosing, saveRooms } from './save-rooms.js';

@Controller('rooms')
export class RoomsController {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
  ) {}

  @Post()
  @Allow('admin')
  @Replies(201, 'Create a room', roomSchema)
  create(
    @Body({ schema: newRoomSchema }) fields: NewRoom,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<RoomView> {
    return this.database.traced(trace, async (session) => {
      const { timeZone } = await readCampusZone(session, this.platform.settings);
      const room = newRoom(fields, timeZone);
      await refuseTaken(session, Room, room, ['code']);
      await saveRooms(session, { created: [room] });
      await noteClosing(session, room.id, fields);
      const action = message('room.created', 'Added a room');
      await audit(session, caller, roomDeed(action, { after: room }));
      return presentRoom(room);
    });
  }

  @Get()
  @Allow('staff', 'viewer')
  @Replies(200, 'List rooms, or find one by its code', pageSchema(roomSchema))
  async list(
    @Query({ schema: roomQuerySchema }) query: RoomQuery,
    @Caller() caller: Credential,
  ): Promise<Page<RoomView>> {
    const own = await this.database.read((session) => ownRoomIds(session, caller));
    return listRows(this.database, Room, { ...query, ...(own && { id: In(own) }) }, presentRoom);
  }

  @Get(':id')
  @Allow('staff', 'viewer', 'kiosk', 'student')
  @Replies(200, 'Read a room', roomSchema)
  async get(@Param('id') id: string): Promise<RoomView> {
    return presentRoom(await getOne(this.database, Room, id, 'room'));
  }

  @Patch(':id')
  @Allow('admin')
  @Replies(200, 'Edit a room', roomSchema)
  edit(
    @Param('id') id: string,
    @IfMatch() version: number,
    @Body({ schema: roomChangesSchema }) changes: RoomChanges,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<RoomView> {
    return this.database.traced(trace, async (session) => {
      const before = await lockOne(session, Room, id, 'room', version);
      const room = revised(before, changes);
      await refuseTaken(session, Room, room, ['code']);
      await saveRooms(session, { changed: [room] });
      await noteClosing(session, id, changes);
      const action = message('room.edited', 'Edited a room');
      await audit(session, caller, roomDeed(action, { before, after: room }));
      return presentRoom(room);
    });
  }
}
