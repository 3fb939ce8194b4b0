import { COVER_MS, meetingsCovered } from '@catraca/events';
import { DAY_MS, type Session } from '@catraca/platform';
import { LateBooking } from '../facts/timetable.js';
import type { StoredStay } from './measure-day.js';

const lastScanOf = (visit: StoredStay): number => visit.lastSeenAt ?? visit.checkedInAt;
const mayLackClass = ({ classEndsAt, closedBy }: StoredStay): boolean =>
  classEndsAt === null && closedBy !== null && closedBy !== 'checkout';

/** One room's visits. Those that were over before their class was timetabled are given its end. */
export async function withLateClasses(
  session: Session,
  roomId: string,
  visits: StoredStay[],
): Promise<StoredStay[]> {
  const scans = visits.filter(mayLackClass).map(lastScanOf);
  if (scans.length === 0) return visits;
  const first = scans.reduce((a, b) => Math.min(a, b));
  const last = scans.reduce((a, b) => Math.max(a, b));
  const bookings = await session.select(
    LateBooking,
    'WHERE roomId = ? AND startsAt > ? AND startsAt < ?',
    [roomId, first - DAY_MS, last + COVER_MS],
  );
  return visits.map((visit) => {
    const covered = mayLackClass(visit) ? meetingsCovered(lastScanOf(visit), bookings) : [];
    if (covered.length === 0) return visit;
    return { ...visit, classEndsAt: Math.max(...covered.map((it) => it.endsAt)) };
  });
}
