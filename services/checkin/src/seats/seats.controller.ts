import { isOpenAt } from '@catraca/events';
import {
  Allow,
  Caller,
  clock,
  Database,
  Replies,
  type Credential,
  type Session,
} from '@catraca/platform';
import { Controller, Get, Param } from '@nestjs/common';
import { z } from 'zod';
import { refuseOtherRoom } from '../access/scope.js';
import type { Room } from '../rooms/room.entity.js';
import { Rooms } from '../rooms/rooms.js';
import { Visit } from '../visits/visit.entity.js';
import { holdExpiredFor } from '../door/rule.js';

const seatsSchema = z
  .object({
    state: z
      .enum(['closed', 'free', 'reclaimable', 'full'])
      .describe('reclaimable: no seat is free, but a newcomer gets that of someone long unseen.'),
    free: z.int().describe('0 unless the state is free.'),
  })
  .meta({ id: 'Seats' });
type Seats = z.infer<typeof seatsSchema>;

/** The open visits that are overdue, or whose seat's hold has run out. */
async function countYielding(session: Session, room: Room, now: number): Promise<number> {
  const [row] = await session.query<{ visits: number | string }>(
    `SELECT COUNT(*) AS visits FROM ${session.table(Visit)} ` +
      `${session.byIndex(Visit, ['roomId', 'checkedOutAt'])} ` +
      'WHERE roomId = ? AND checkedOutAt IS NULL ' +
      'AND (dueAt <= ? OR COALESCE(renewedAt, checkedInAt) <= ?)',
    [room.id, now, holdExpiredFor(room, now) ?? 0],
  );
  return Number(row?.visits);
}

@Controller('rooms/:id/seats')
export class SeatsController {
  constructor(
    private readonly database: Database,
    private readonly rooms: Rooms,
  ) {}

  @Get()
  @Allow('staff', 'viewer', 'kiosk')
  @Replies(200, 'Read what a newcomer would find at the door', seatsSchema)
  async seats(@Param('id') id: string, @Caller() caller: Credential): Promise<Seats> {
    refuseOtherRoom(caller, id);
    const room = await this.rooms.get(id);
    const now = clock.now();
    if (room.closed || !isOpenAt(room, now)) return { state: 'closed', free: 0 };
    const free = room.capacity - room.occupancy;
    if (free > 0) return { state: 'free', free };
    const yielding = await this.database.read((session) => countYielding(session, room, now));
    return { state: free + yielding > 0 ? 'reclaimable' : 'full', free: 0 };
  }
}
