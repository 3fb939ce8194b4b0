import { COVER_MS, shuts, type Interval } from '@catraca/events';
import { groupBy, idsOf, type Session } from '@catraca/platform';
import { LONGEST_VISIT_MS } from '../../campus/visits/visit.entity.js';
import { readEarlyMs } from '../../timetable/attendance-rules.js';
import {
  closedInterval,
  readClosures,
  type PlacedRoom,
} from '../../timetable/closures/closed-days.js';
import type { Closure } from '../../timetable/closures/closure.entity.js';
import { Enrolment } from '../../timetable/enrolments/enrolment.entity.js';
import { readBookings } from '../../timetable/meetings/bookings.js';
import { RoomSchedule, type ClosedDays, type Roster } from './room-schedule.js';

function closedDaysOf(closure: Closure, room: PlacedRoom): ClosedDays {
  const { start, end } = closedInterval(closure, room);
  const { createdAt } = closure;
  return { start, end, shutsAt: start < createdAt && createdAt < end ? createdAt : start };
}

async function readRosters(session: Session, classIds: string[]): Promise<Map<string, Roster>> {
  const columns = ['classId', 'studentId', 'startsAt', 'endsAt'] as const;
  const enrolments = await session.findBy(Enrolment, 'classId', classIds, columns);
  const ofClasses = [...groupBy(enrolments, (it) => it.classId)];
  return new Map(ofClasses.map(([id, own]) => [id, groupBy(own, (it) => it.studentId)]));
}

/** By room id: all that is needed to judge scans made from `start` to `end`, both included. */
export async function readSchedules(
  session: Session,
  rooms: PlacedRoom[],
  { start, end }: Interval,
): Promise<Map<string, RoomSchedule>> {
  if (rooms.length === 0) return new Map();
  const [bookings, closures, earlyMs] = await Promise.all([
    readBookings(session, idsOf(rooms), { start, end: end + COVER_MS }),
    readClosures(session, { start, end: end + LONGEST_VISIT_MS }),
    readEarlyMs(session),
  ]);
  const classIds = bookings.flatMap((it) => (it.startsAt <= end + earlyMs ? it.classId : []));
  const rosters = await readRosters(session, classIds);
  const bookingsOf = groupBy(bookings, (it) => it.roomId);
  return new Map(
    rooms.map((room) => {
      const closed = closures.filter((it) => shuts(it, room)).map((it) => closedDaysOf(it, room));
      return [room.id, new RoomSchedule(bookingsOf.get(room.id) ?? [], rosters, closed, earlyMs)];
    }),
  );
}
