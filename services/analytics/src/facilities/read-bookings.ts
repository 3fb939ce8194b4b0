import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Interval } from '@catraca/events';
import { byId, DAY_MS, groupBy, type Database } from '@catraca/platform';
import { Class, Meeting } from '../facts/timetable.js';
import type { DayRange } from '../rollups/calendar.js';

const MEETINGS_PER_READ = 2000;

/** A meeting in one of its rooms. */
export interface Booking extends Interval {
  roomId: string;
  class: Class;
  /** The class is spread over several rooms. */
  isSplit: boolean;
}

/** A meeting's event may arrive before its class's. */
const unknownClass = (id: string): Class => ({ id, code: '', name: '', enrolled: 0, version: 0 });

async function readMeetings(database: Database, { from, to }: DayRange): Promise<Meeting[]> {
  const clauses =
    'WHERE startsAt >= ? AND startsAt < ? AND (startsAt > ? OR id > ?) AND cancelled = 0 ' +
    `ORDER BY startsAt, id LIMIT ${MEETINGS_PER_READ}`;
  const meetings: Meeting[] = [];
  // Wide enough for any zone's offset, and for a meeting that began the day before.
  let last = { startsAt: (from - 2) * DAY_MS, id: '' };
  for (;;) {
    const after = [last.startsAt, (to + 3) * DAY_MS, last.startsAt, last.id];
    const page = await database.read((session) => session.select(Meeting, clauses, after));
    meetings.push(...page);
    if (page.length < MEETINGS_PER_READ) return meetings;
    last = page.at(-1) ?? last;
    await nextTurn();
  }
}

/** By room id, earliest first: the meetings that take place in or around the range. */
export async function readBookings(
  database: Database,
  range: DayRange,
): Promise<Map<string, Booking[]>> {
  const meetings = await readMeetings(database, range);
  const classIds = meetings.map((it) => it.classId);
  const classes = byId(await database.read((it) => it.findBy(Class, 'id', classIds)));
  const bookings = meetings.flatMap(({ classId, startsAt, endsAt, roomIds }) =>
    roomIds.map((roomId) => ({
      roomId,
      start: startsAt,
      end: endsAt,
      class: classes.get(classId) ?? unknownClass(classId),
      isSplit: roomIds.length > 1,
    })),
  );
  return groupBy(bookings, (it) => it.roomId);
}
