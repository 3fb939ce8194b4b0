import { groupBy, idsOf, type Session } from '@catraca/platform';
import { Room } from '../facts/entities.js';
import { LateBooking, type Meeting } from '../facts/timetable.js';
import { utcDay } from '../rollups/calendar.js';
import { markStale, measuredDays } from '../rollups/stale-days.js';

function bookingsOf({ id, classId, startsAt, endsAt, roomIds }: Meeting): LateBooking[] {
  return roomIds.map((roomId) => ({ id: `${id}:${roomId}`, roomId, classId, startsAt, endsAt }));
}

/** In any zone, the visits to a meeting fall within a day of its days in UTC. */
async function markDaysAround(session: Session, bookings: LateBooking[]): Promise<void> {
  const byRoom = groupBy(bookings, (it) => it.roomId);
  // The lock waits for a measuring that began without the bookings, so its day is found below.
  await session.lock(Room, [...byRoom.keys()], 'wait', ['id']);
  const stale = [...byRoom].map(async ([roomId, own]) => {
    const days = own.flatMap((it) => [utcDay(it.startsAt), utcDay(it.endsAt)]);
    const near = new Set(days.flatMap((day) => [day - 1, day, day + 1]));
    const measured = await measuredDays(session, roomId, Math.min(...near), Math.max(...near));
    return measured.filter((day) => near.has(day)).map((day) => ({ roomId, day }));
  });
  await markStale(session, (await Promise.all(stale)).flat());
}

/** Puts the bookings of the `late` meetings in place of any that the `replaced` ones had. */
export async function replaceLateBookings(
  session: Session,
  replaced: Meeting[],
  late: Meeting[],
): Promise<void> {
  const dropped = await session.findBy(LateBooking, 'id', idsOf(replaced.flatMap(bookingsOf)));
  const added = late.flatMap(bookingsOf);
  if (dropped.length + added.length === 0) return;
  await session.delete(LateBooking, idsOf(dropped));
  await session.upsert(LateBooking, added);
  await markDaysAround(session, [...dropped, ...added]);
}
