import { isOpenAt } from '@catraca/events';
import {
  Allow,
  Background,
  Caller,
  clock,
  Database,
  Replies,
  Traced,
  type Credential,
  type Session,
  type Trace,
} from '@catraca/platform';
import { Controller, Get, Param, Post } from '@nestjs/common';
import { z } from 'zod';
import { Room } from '../../campus/rooms/room.entity.js';
import { getOne } from '../../campus/rows.js';
import { Visit } from '../../campus/visits/visit.entity.js';
import { inLockOrder } from '../lock-order.js';
import { cutoffsFor } from '../rule.js';
import { ScheduleCache } from '../schedule/schedule-cache.js';
import { NOTHING_TIMETABLED, type Claim } from '../schedule/timetabled.js';
import { closeOverdue, emptyRoom } from './end-visits.js';
import { YIELDS_SEAT } from './yields-seat.js';

const seatsSchema = z
  .object({
    state: z
      .enum(['closed', 'free', 'reclaimable', 'full'])
      .describe(
        'reclaimable: no seat is free, but a newcomer gets that of someone long unseen, or whose class is ending.',
      ),
    free: z.int().describe('0 unless the state is free.'),
  })
  .meta({ id: 'Seats' });
type Seats = z.infer<typeof seatsSchema>;

/** The open visits that are overdue, or whose seat's hold has run out. */
async function countReclaimable(
  session: Session,
  room: Room,
  claim: Claim,
  now: number,
): Promise<number> {
  const { seenBy, endsBy } = cutoffsFor(claim, room, now);
  const [row] = await session.query<{ visits: number | string }>(
    `SELECT COUNT(*) AS visits FROM ${session.table(Visit)} ` +
      `${session.byIndex(Visit, ['roomId', 'checkedOutAt'])} ` +
      'WHERE roomId = ? AND checkedOutAt IS NULL ' +
      `AND (dueAt <= ? OR ${YIELDS_SEAT})`,
    [room.id, now, seenBy, endsBy],
  );
  return Number(row?.visits);
}

@Controller('rooms/:id')
export class SeatsController {
  private readonly schedules = new ScheduleCache();

  constructor(
    private readonly database: Database,
    background: Background,
  ) {
    background.repeatAlone('checkin:overdue', 2000, () => database.transaction(closeOverdue));
  }

  @Get('seats')
  @Allow('staff', 'viewer', 'kiosk')
  @Replies(200, 'Read what a newcomer would find at the door', seatsSchema)
  async seats(@Param('id') id: string): Promise<Seats> {
    const room = await getOne(this.database, Room, id, 'room');
    const now = clock.now();
    const schedules = await this.database.read((it) => this.schedules.read(it, [room], now));
    const newcomer = schedules.get(room.id)?.at(now, '') ?? NOTHING_TIMETABLED;
    if (room.closed || newcomer.isShut || !isOpenAt(room, now)) return { state: 'closed', free: 0 };
    const free = room.capacity - room.occupancy;
    if (free > 0) return { state: 'free', free };
    const reclaimable = await this.database.read((it) => countReclaimable(it, room, newcomer, now));
    return { state: free + reclaimable > 0 ? 'reclaimable' : 'full', free: 0 };
  }

  @Post('empty')
  @Allow('staff')
  @Replies(200, 'End every open visit in a room', z.object({ ended: z.int() }))
  async empty(
    @Param('id') id: string,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<{ ended: number }> {
    const ended = await inLockOrder(this.database, trace, (it) => emptyRoom(it, id, caller));
    return { ended };
  }
}
