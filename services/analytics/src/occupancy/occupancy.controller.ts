import { worksIn } from '@catraca/events';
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
import { In, type FindManyOptions } from 'typeorm';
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
  async list(
    @Query({ schema: pageQuerySchema }) query: PageQuery,
    @Caller() caller: Credential,
  ): Promise<Page<Occupancy>> {
    const own = caller.buildings && { id: In(await this.roomIdsOf(caller)) };
    const rooms = await this.read(pageById<Room>(query, { deleted: false, ...own }));
    return toPage(rooms, query, present);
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
    this.feed.watch(caller.id, stream, caller.buildings);
  }

  private async roomIdsOf(caller: Credential): Promise<string[]> {
    const rooms = await this.database.read((it) => it.select(Room, '', [], ['id', 'building']));
    return idsOf(rooms.filter(({ building }) => worksIn(caller, building)));
  }

  private read(options: FindManyOptions<Room>): Promise<(Room & RoomTotals)[]> {
    return this.database.read(async (session) => {
      const rooms = await session.manager.find(Room, options);
      const totals = byId(await session.findBy(RoomTotals, 'id', idsOf(rooms)));
      return rooms.map((room) => ({ ...room, occupancy: 0, visits: 0, ...totals.get(room.id) }));
    });
  }
}
