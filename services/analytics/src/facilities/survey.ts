import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Interval } from '@catraca/events';
import { clock, type Database } from '@catraca/platform';
import type { ReportedRoom, Scope } from '../reports/scope.js';
import { intervalOf, intervalOfDay, localDay } from '../rollups/calendar.js';
import { RoomRollup } from '../rollups/entities.js';
import { Observed } from './observe.js';
import type { Booking } from './read-bookings.js';

/** One room's timetable beside its scans. */
export interface Survey {
  room: ReportedRoom;
  /** The range, on the room's calendar. */
  period: Interval;
  /** Also those just outside the period. */
  bookings: Booking[];
  /** Those that begin in the period. */
  planned: Booking[];
  /** Those of `planned` that have ended, since the building began scanning. */
  held: (Booking & { present: number })[];
  /** How many ended before that. Whether anybody came is not known. */
  unobserved: number;
  observed: Observed;
  /** Opening hours with anybody in. */
  usedMs: number;
}

export const names = new Intl.Collator('en', { numeric: true });

/** The start of the day of the first scan in the room's building. */
function scanningSince({ building, timeZone }: ReportedRoom, campus: ReportedRoom[]): number {
  const neighbours = campus.filter((it) => it.building === building);
  const first = Math.min(...neighbours.map((it) => it.firstVisitAt));
  return first === Infinity ? first : intervalOfDay(localDay(first, timeZone), timeZone).start;
}

/** In the order of the rooms' codes, and one at a time, so that only one room's scans are in memory. */
export async function* surveyRooms(
  database: Database,
  { rooms, range }: Scope,
  campus: Scope,
  bookingsOf: Map<string, Booking[]>,
): AsyncGenerator<Survey> {
  const now = clock.now();
  const clauses = 'WHERE roomId = ? AND span = 1 AND day BETWEEN ? AND ?';
  for (const room of rooms.toSorted((a, b) => names.compare(a.code, b.code))) {
    // The day after too, for a meeting that runs past midnight.
    const values = [room.id, range.from, range.to + 1];
    const days = await database.read((session) =>
      session.select(RoomRollup, clauses, values, ['day', 'figures', 'presence']),
    );
    const presence = days.flatMap((it) => it.presence ?? []);
    const observed = new Observed(presence, room.timeZone, now);
    const period = intervalOf(range, room.timeZone);
    const bookings = bookingsOf.get(room.id) ?? [];
    const planned = bookings.filter(({ start }) => period.start <= start && start < period.end);
    const ended = planned.filter(({ end }) => end <= now);
    const since = scanningSince(room, campus.rooms);
    const held = ended
      .filter(({ end }) => end > since)
      .map((it) => ({ ...it, present: observed.presentAt(it) }));
    const usedMs = days.reduce((sum, it) => sum + (it.day > range.to ? 0 : it.figures.usedMs), 0);
    const unobserved = ended.length - held.length;
    yield { room, period, bookings, planned, held, unobserved, observed, usedMs };
    await nextTurn();
  }
}
