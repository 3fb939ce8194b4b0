import type { Interval } from '@catraca/events';
import { chunks, flatten, placeholders, type Session } from '@catraca/platform';
import { Booking, LONGEST_MEETING_MS, type Meeting } from './meeting.entity.js';

const ROOMS_PER_STATEMENT = 500;

export function bookingsOf(meeting: Meeting): Booking[] {
  const { id: meetingId, classId, startsAt, endsAt, cancelledBy } = meeting;
  if (cancelledBy === 'withdrawn') return [];
  return meeting.roomIds.map((roomId) => ({
    id: `${meetingId}:${roomId}`,
    meetingId,
    classId,
    roomId,
    startsAt,
    endsAt,
    cancelled: cancelledBy !== null,
  }));
}

/** The meetings that take place in these rooms and overlap the interval. It takes one round trip. */
export async function readBookings(
  session: Session,
  roomIds: string[],
  { start, end }: Interval,
): Promise<Booking[]> {
  const index = session.byIndex(Booking, ['roomId', 'startsAt']);
  const when = 'startsAt > ? AND startsAt < ? AND endsAt > ? AND cancelled = 0';
  const reads = chunks([...new Set(roomIds)], ROOMS_PER_STATEMENT).map((some) =>
    session.select(Booking, `${index} WHERE roomId IN ${placeholders(some.length)} AND ${when}`, [
      ...some,
      start - LONGEST_MEETING_MS,
      end,
      start,
    ]),
  );
  return flatten(await Promise.all(reads));
}
