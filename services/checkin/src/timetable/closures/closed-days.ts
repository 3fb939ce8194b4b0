import { shuts, type Interval } from '@catraca/events';
import { DAY_MS, type Session } from '@catraca/platform';
import type { Room } from '../../campus/rooms/room.entity.js';
import { dateOf, daysIn } from '../days.js';
import { Closure } from './closure.entity.js';

export type PlacedRoom = Pick<Room, 'id' | 'building' | 'timeZone'>;

/** Every closure that may touch the interval, in whichever zone. Oldest first. */
export function readClosures(session: Session, { start, end }: Interval): Promise<Closure[]> {
  const clauses = 'WHERE lastDay >= ? AND firstDay <= ? AND deleted = 0 ORDER BY id';
  return session.select(Closure, clauses, [dateOf(start - DAY_MS), dateOf(end + DAY_MS)]);
}

export function closedInterval(closure: Closure, room: PlacedRoom | undefined): Interval {
  return daysIn(room?.timeZone ?? closure.timeZone, closure.firstDay, closure.lastDay);
}

export function closureAt(
  closures: Closure[],
  room: PlacedRoom | undefined,
  time: number,
): Closure | undefined {
  if (closures.length === 0) return undefined;
  const [earliest, latest] = [dateOf(time - DAY_MS), dateOf(time + DAY_MS)];
  return closures.find((closure) => {
    const isNear = closure.lastDay >= earliest && closure.firstDay <= latest;
    if (!isNear || !shuts(closure, room)) return false;
    const { start, end } = closedInterval(closure, room);
    return start <= time && time < end;
  });
}
