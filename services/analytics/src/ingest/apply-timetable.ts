import { shuts, type Handler } from '@catraca/events';
import { idsOf, type Session } from '@catraca/platform';
import { Room } from '../facts/entities.js';
import { Class, Closure, Meeting } from '../facts/timetable.js';
import { dayOfDate } from '../rollups/calendar.js';
import { markStale, measuredDays } from '../rollups/stale-days.js';
import { keepNewest } from './keep-newest.js';
import { replaceLateBookings } from './late-bookings.js';

export const applyClasses: Handler<'ClassChanged'> = async (session, events) => {
  const classes = events.map(({ data: { classId, code, name, enrolled, version } }) => ({
    id: classId,
    code,
    name,
    enrolled,
    version,
  }));
  await keepNewest(session, Class, classes);
};

export const applyMeetings: Handler<'MeetingChanged'> = async (session, events) => {
  const meetings = events.map(({ data }) => {
    const { meetingId: id, classId, roomIds, cancelled, version } = data;
    const [startsAt, endsAt] = [Date.parse(data.startsAt), Date.parse(data.endsAt)];
    return { id, classId, startsAt, endsAt, roomIds, cancelled, version };
  });
  const changes = await keepNewest(session, Meeting, meetings);
  const late = new Set(
    events
      .filter(({ time, data }) => !data.cancelled && Date.parse(time) > Date.parse(data.startsAt))
      .map(({ data }) => `${data.meetingId} ${data.version}`),
  );
  await replaceLateBookings(
    session,
    changes.flatMap(({ before }) => before ?? []),
    changes.flatMap(({ after }) => (late.has(`${after.id} ${after.version}`) ? after : [])),
  );
};

/** A day's figures count only its open hours, so those that a closure covers are measured again. */
async function markClosedDays(session: Session, closures: Closure[]): Promise<void> {
  if (closures.length === 0) return;
  const all = await session.select(Room, '', [], ['id', 'building']);
  const shut = all.filter((room) => closures.some((closure) => shuts(closure, room)));
  // The lock waits for a measuring that began without the closure, so its day is found below.
  await session.lock(Room, idsOf(shut), 'wait', ['id']);
  const first = Math.min(...closures.map((it) => it.firstDay));
  const last = Math.max(...closures.map((it) => it.lastDay));
  const stale = shut.map(async ({ id: roomId }) =>
    (await measuredDays(session, roomId, first, last))
      .flatMap((day) => [day - 1, day, day + 1])
      .map((day) => ({ roomId, day })),
  );
  await markStale(session, (await Promise.all(stale)).flat());
}

export const applyClosures: Handler<'ClosureChanged'> = async (session, events) => {
  const closures = events.map(({ data }) => {
    const { closureId: id, building, roomId, deleted, version } = data;
    const [firstDay, lastDay] = [dayOfDate(data.from), dayOfDate(data.to)];
    return { id, firstDay, lastDay, building, roomId, deleted, version };
  });
  const changes = await keepNewest(session, Closure, closures);
  await markClosedDays(
    session,
    changes.flatMap(({ before, after }) => (before ? [before, after] : after)),
  );
};
