import { COVER_MS, nextEventTime, shuts } from '@catraca/events';
import { chunks, clock, DAY_MS, idsOf, placeholders, type Session } from '@catraca/platform';
import { Room } from '../../campus/rooms/room.entity.js';
import { LONGEST_VISIT_MS } from '../../campus/visits/visit.entity.js';
import { EARLIEST_MS } from '../../timetable/attendance-rules.js';
import type { Closure } from '../../timetable/closures/closure.entity.js';
import { daysAnywhere } from '../../timetable/days.js';
import { Booking, type Meeting } from '../../timetable/meetings/meeting.entity.js';
import type { TimetableFollower } from '../../timetable/store.js';
import { redateVisits } from './redate-visits.js';
import { SCHEDULE_KEPT_MS } from './schedule-cache.js';

/** Twice a cached schedule's life, to allow for a long transaction. */
const AHEAD_MS = 2 * SCHEDULE_KEPT_MS;
const CLASSES_PER_READ = 500;

function roomsOfMeeting(meeting: Meeting | undefined, now: number): string[] {
  if (meeting?.cancelledBy !== null) return [];
  const isNear = meeting.endsAt > now - DAY_MS && meeting.startsAt < now + COVER_MS + AHEAD_MS;
  return isNear ? meeting.roomIds : [];
}

async function roomsOfClasses(
  session: Session,
  classIds: string[],
  now: number,
): Promise<string[]> {
  const reads = chunks(classIds, CLASSES_PER_READ).map((some) =>
    session.select(
      Booking,
      `${session.byIndex(Booking, ['classId', 'roomId'])} ` +
        `WHERE classId IN ${placeholders(some.length)} AND endsAt > ? AND startsAt < ?`,
      [...some, now, now + AHEAD_MS + EARLIEST_MS],
      ['roomId'],
    ),
  );
  return (await Promise.all(reads)).flat().map(({ roomId }) => roomId);
}

async function roomsOfClosures(
  session: Session,
  closures: Closure[],
  now: number,
): Promise<string[]> {
  const near = closures.filter(({ firstDay, lastDay }) => {
    const { start, end } = daysAnywhere(firstDay, lastDay);
    return end > now - LONGEST_VISIT_MS && start < now + LONGEST_VISIT_MS + AHEAD_MS;
  });
  if (near.length === 0) return [];
  const rooms = await session.select(Room, '', [], ['id', 'building', 'timeZone']);
  return idsOf(rooms.filter((room) => near.some((closure) => shuts(closure, room))));
}

/** It locks the rooms, so a scan either comes first and has its visit dated again here, or sees the change. */
async function reschedule(session: Session, roomIds: string[], now: number): Promise<void> {
  const rooms = await session.lock(Room, roomIds);
  const marked = rooms.map(({ id, rescheduledAt }) => ({
    id,
    rescheduledAt: nextEventTime(rescheduledAt, now),
  }));
  await session.update(Room, marked, ['rescheduledAt']);
  await redateVisits(
    session,
    rooms.filter(({ occupancy }) => occupancy > 0),
  );
}

/** For a change of the rules, which every door follows. */
export async function rescheduleEveryRoom(session: Session): Promise<void> {
  await reschedule(session, idsOf(await session.select(Room, '', [], ['id'])), clock.now());
}

/** Tells the doors of a change that is near enough to matter now. */
export const keepDoorsInStep: TimetableFollower = async (session, change) => {
  const now = clock.now();
  const meetings = change.meetings.flatMap(({ before, after }) => [before, after]);
  const roomIds = [
    ...meetings.flatMap((meeting) => roomsOfMeeting(meeting, now)),
    ...(await roomsOfClasses(session, change.classIds, now)),
    ...(await roomsOfClosures(session, change.closures, now)),
  ];
  await reschedule(session, roomIds, now);
};
