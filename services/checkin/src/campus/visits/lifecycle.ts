import { closingBetween, isAutomaticClosing, nextEventTime, type Timetable } from '@catraca/events';
import { HOUR_MS } from '@catraca/platform';
import { LONGEST_VISIT_MS, type ClosedBy, type Visit } from './visit.entity.js';

export type TimetabledEnds = Pick<Visit, 'classEndsAt' | 'shutsAt'>;

/** When a visit closes by itself, as in the fields of `Visit`. */
export interface Due extends TimetabledEnds {
  dueAt: number;
  stayUntil: number;
  /** Set when the cause is not its class's end, closing time or the maximum stay. */
  dueBy?: ClosedBy;
}

export interface Ending {
  at: number;
  by: ClosedBy;
}

/** The earliest of the ends. `closesAt` is the room's closing time, if one comes within the stay. */
export function dueAtFirst(
  closesAt: number | undefined,
  stayUntil: number,
  { classEndsAt, shutsAt }: TimetabledEnds,
): Due {
  const dueAt = Math.min(closesAt ?? stayUntil, classEndsAt ?? stayUntil, shutsAt ?? stayUntil);
  return { dueAt, stayUntil, classEndsAt, shutsAt };
}

export function dueIn(room: Timetable, from: number, stayUntil: number, ends: TimetabledEnds): Due {
  return dueAtFirst(closingBetween(room, from, stayUntil), stayUntil, ends);
}

/** The end that an open visit has reached by `time` with no check-out, if it has. */
export function automaticEndOf(
  { dueAt, stayUntil, classEndsAt, dueBy }: Omit<Due, 'dueAt'> & Pick<Visit, 'dueAt'>,
  time: number,
): Ending | undefined {
  if (dueAt === null || dueAt > time) return undefined;
  if (dueAt === classEndsAt) return { at: dueAt, by: 'class_end' };
  return { at: dueAt, by: dueBy ?? (dueAt < stayUntil ? 'closing_time' : 'max_stay') };
}

/** A seat that goes to the next class in a changeover was held until its own class ended. */
export function seatGivenAway({ classEndsAt }: TimetabledEnds, at: number): Ending {
  return { at, by: classEndsAt ? 'class_end' : 'displaced' };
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

/*
 * People forget to scan out, so three times count from a visit's last scan in. Its seat is freed at
 * the end of the maximum stay, or earlier by its class's end, closing time or the door's rule.
 * Analytics estimates how long it counts in reports. And the person may still be inside after both.
 */

export const MAY_BE_INSIDE_MS = 12 * HOUR_MS;

type ScanTimes = Pick<Visit, 'checkedInAt' | 'renewedAt'>;

export const lastSeenAt = ({ checkedInAt, renewedAt }: ScanTimes): number =>
  renewedAt ?? checkedInAt;

/** `ms` after the last scan in, but never past the longest visit, which queries rely on. */
export function afterLastScan(visit: ScanTimes, ms: number): number {
  return Math.min(lastSeenAt(visit) + ms, visit.checkedInAt + LONGEST_VISIT_MS);
}

/**
 * Whether the person may still be there after their latest visit closed by itself. If so, a
 * check-out becomes the visit's real end.
 */
export function mayBeInside(visit: ScanTimes & Pick<Visit, 'closedBy'>, at: number): boolean {
  return isAutomaticClosing(visit.closedBy) && at < afterLastScan(visit, MAY_BE_INSIDE_MS);
}

/** A check-out at one room's door ends no visit to another. One at no door ends any. */
export const leadsOutOf = (door: string | null, visit: Pick<Visit, 'roomId'>): boolean =>
  (door ?? visit.roomId) === visit.roomId;
