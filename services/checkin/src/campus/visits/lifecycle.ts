import { closingBetween, nextEventTime, type Timetable } from '@catraca/events';
import type { ClosedBy, Visit } from './visit.entity.js';

export interface Due {
  dueAt: number;
  stayUntil: number;
  /** Set when the cause is neither closing time nor the maximum stay. */
  dueBy?: ClosedBy;
}

export interface Ending {
  at: number;
  by: ClosedBy;
}

export function dueIn(room: Timetable, from: number, stayUntil: number): Due {
  return { dueAt: closingBetween(room, from, stayUntil) ?? stayUntil, stayUntil };
}

/** How an open visit has ended by itself, if it has by `time`. */
export function automaticEndOf(
  { dueAt, stayUntil, dueBy }: Omit<Due, 'dueAt'> & Pick<Visit, 'dueAt'>,
  time: number,
): Ending | undefined {
  if (dueAt === null || dueAt > time) return undefined;
  return { at: dueAt, by: dueBy ?? (dueAt < stayUntil ? 'closing_time' : 'max_stay') };
}

export function nextVersion(visit: Visit, changes: Partial<Visit>, now: number): Visit {
  const eventTime = nextEventTime(visit.eventTime, now);
  return { ...visit, ...changes, eventTime, version: visit.version + 1 };
}

export function closed(open: Visit, { at, by }: Ending, now: number): Visit {
  // The replica that opened it may have a clock that is ahead of this one's.
  const checkedOutAt = Math.max(at, open.checkedInAt);
  return nextVersion(open, { checkedOutAt, closedBy: by, dueAt: null, openStudentId: null }, now);
}
