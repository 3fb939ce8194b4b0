import { clock, DAY_MS, MINUTE_MS, type Database } from '@catraca/platform';
import { Room, RoomTotals } from '../facts/entities.js';
import { localDay } from './calendar.js';

/**
 * An open visit reaches into a day that begins within this time of it. Any longer, and its student has
 * more likely left without scanning.
 */
const REACH_MS = DAY_MS;
/** Midnight may pass between storing a visit and committing it. */
const COMMIT_MS = 5 * MINUTE_MS;

/** Whether a visit that is still open counts on a later day. */
export function isCarriedOver(checkedInAt: number, dayStart: number): boolean {
  return dayStart <= Math.min(checkedInAt + REACH_MS, clock.now());
}

/** A moment of the last day on which an open visit can count so far. */
export function reachOf(checkedInAt: number): number {
  return Math.max(checkedInAt, Math.min(checkedInAt + REACH_MS, clock.now() + COMMIT_MS));
}

/** The ids of the rooms with people in, where the date has changed between two moments. */
export async function roomsInUseOverMidnight(
  database: Database,
  since: number,
  until: number,
): Promise<string[]> {
  const rooms = await database.read((session) => {
    const occupied = `SELECT id FROM ${session.table(RoomTotals)} WHERE occupancy > 0`;
    return session.select(Room, `WHERE id IN (${occupied})`, [], ['id', 'timeZone']);
  });
  return rooms
    .filter(({ timeZone }) => localDay(since, timeZone) < localDay(until, timeZone))
    .map(({ id }) => id);
}
