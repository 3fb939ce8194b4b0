import { byId, Database, notFound, pageById, type PageQuery } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import type { FindManyOptions } from 'typeorm';
import { z } from 'zod';
import { Room, RoomTotals } from './entities.js';

export const occupancySchema = z
  .object({
    roomId: z.string(),
    code: z.string(),
    capacity: z.int(),
    occupancy: z.int().describe('Visits that are open now.'),
    visits: z.int().describe('All visits ever.'),
  })
  .meta({ id: 'Occupancy' });
export type OccupancyView = z.infer<typeof occupancySchema>;

type RoomOccupancy = Room & RoomTotals;

export function presentOccupancy(room: RoomOccupancy): OccupancyView {
  const { id, code, capacity, occupancy, visits } = room;
  return { roomId: id, code, capacity, occupancy, visits };
}

@Injectable()
export class Occupancy {
  constructor(private readonly database: Database) {}

  /** A deleted room keeps its figures. */
  async ofRoom(id: string): Promise<RoomOccupancy> {
    const [found] = await this.read({ where: { id } });
    if (!found) throw notFound('room');
    return found;
  }

  list(page: PageQuery): Promise<RoomOccupancy[]> {
    return this.read(pageById<Room>(page, { deleted: false }));
  }

  private read(options: FindManyOptions<Room>): Promise<RoomOccupancy[]> {
    return this.database.read(async (session) => {
      const rooms = byId(await session.manager.find(Room, options));
      const totals = byId(await session.findBy(RoomTotals, 'id', [...rooms.keys()]));
      return [...rooms.values()].map((it) => ({
        ...it,
        occupancy: 0,
        visits: 0,
        ...totals.get(it.id),
      }));
    });
  }
}
