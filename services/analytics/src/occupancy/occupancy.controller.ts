import {
  Allow,
  byId,
  Caller,
  Database,
  Events,
  idsOf,
  notFound,
  pageById,
  pageQuerySchema,
  pageSchema,
  Replies,
  toPage,
  type Credential,
  type EventStream,
  type Page,
  type PageQuery,
} from '@catraca/platform';
import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiProduces } from '@nestjs/swagger';
import type { FindManyOptions } from 'typeorm';
import { z } from 'zod';
import { Room, RoomTotals } from '../facts/entities.js';
import { LiveFeed } from './live-feed.js';
import { liveUpdateSchema } from './live-rooms.js';

const occupancySchema = z
  .object({
    roomId: z.string(),
    code: z.string(),
    capacity: z.int(),
    occupancy: z.int().describe('Visits that are open now.'),
    visits: z.int().describe('All visits ever.'),
  })
  .meta({ id: 'Occupancy' });
type Occupancy = z.infer<typeof occupancySchema>;

function present({ id, code, capacity, occupancy, visits }: Room & RoomTotals): Occupancy {
  return { roomId: id, code, capacity, occupancy, visits };
}

@Controller('analytics')
export class OccupancyController {
  constructor(
    private readonly database: Database,
    private readonly feed: LiveFeed,
  ) {}

  @Get('rooms')
  @Allow('staff', 'viewer')
  @Replies(200, 'List the occupancy of every room', pageSchema(occupancySchema))
  async list(@Query({ schema: pageQuerySchema }) query: PageQuery): Promise<Page<Occupancy>> {
    return toPage(await this.read(pageById<Room>(query, { deleted: false })), query, present);
  }

  /** A deleted room keeps its figures. */
  @Get('rooms/:id')
  @Allow('staff', 'viewer')
  @Replies(200, "Read a room's occupancy", occupancySchema)
  async get(@Param('id') id: string): Promise<Occupancy> {
    const [room] = await this.read({ where: { id } });
    if (!room) throw notFound('room');
    return present(room);
  }

  @Get('live')
  @Allow('staff', 'viewer')
  @ApiProduces('text/event-stream')
  @Replies(
    200,
    'Follow every room, as server-sent events: a snapshot, then changes',
    liveUpdateSchema,
  )
  watch(@Caller() caller: Credential, @Events() stream: EventStream): void {
    this.feed.watch(caller.id, stream);
  }

  private read(options: FindManyOptions<Room>): Promise<(Room & RoomTotals)[]> {
    return this.database.read(async (session) => {
      const rooms = await session.manager.find(Room, options);
      const totals = byId(await session.findBy(RoomTotals, 'id', idsOf(rooms)));
      return rooms.map((room) => ({ ...room, occupancy: 0, visits: 0, ...totals.get(room.id) }));
    });
  }
}
