import { shuts, type Interval } from '@catraca/events';
import type { Session } from '@catraca/platform';
import type { Room } from '../facts/entities.js';
import { Closure } from '../facts/timetable.js';
import { intervalOf, type DayRange } from './calendar.js';

export function readClosures(session: Session, { from, to }: DayRange): Promise<Closure[]> {
  return session.select(Closure, 'WHERE lastDay >= ? AND firstDay <= ? AND deleted = 0', [
    from,
    to,
  ]);
}

/** When the closures shut this room. */
export function closedIntervals(
  closures: Closure[],
  room: Pick<Room, 'id' | 'building' | 'timeZone'>,
): Interval[] {
  return closures
    .filter((closure) => shuts(closure, room))
    .map(({ firstDay, lastDay }) => intervalOf({ from: firstDay, to: lastDay }, room.timeZone));
}
