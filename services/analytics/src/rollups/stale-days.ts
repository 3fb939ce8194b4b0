import { byId, idsOf, type Session } from '@catraca/platform';
import type { Visit } from '../facts/entities.js';
import { daysIn, utcDay } from './calendar.js';
import { RoomRollup, StaleDay } from './entities.js';
import { reachOf } from './overnight.js';

/** In place of a room's id, it marks a date of every group. */
export const GROUPS = '*';

type DayOfRoom = Pick<StaleDay, 'roomId' | 'day'>;

export function daysOfVisit({ roomId, checkedInAt, checkedOutAt }: Visit): DayOfRoom[] {
  const range = { from: utcDay(checkedInAt), to: utcDay(checkedOutAt ?? reachOf(checkedInAt)) };
  return daysIn(range).map((day) => ({ roomId, day }));
}

/** Call it in the transaction that changes the days' visits. */
export function markStale(session: Session, days: DayOfRoom[]): Promise<void> {
  const rows = byId(days.map((it) => ({ id: `${it.roomId}:${it.day}`, ...it, changes: 1 })));
  const ordered = [...rows.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  return session.insert(StaleDay, ordered, session.dialect.addOnConflict(['changes']));
}

export function readStaleDays(
  session: Session,
  roomId: string,
  after: number,
  limit: number,
): Promise<StaleDay[]> {
  const clauses = 'WHERE roomId = ? AND day > ? ORDER BY day LIMIT ?';
  return session.select(StaleDay, clauses, [roomId, after, limit]);
}

/** Leaves those that were marked again after they were read. */
export async function clearStaleDays(session: Session, days: StaleDay[]): Promise<void> {
  const current = byId(await session.lock(StaleDay, idsOf(days)));
  const done = days.filter(({ id, changes }) => current.get(id)?.changes === changes);
  await session.delete(StaleDay, idsOf(done));
}

export const BEFORE_ANY_DAY = -(2 ** 31);

export async function measuredDays(
  session: Session,
  roomId: string,
  from = BEFORE_ANY_DAY,
  to = -BEFORE_ANY_DAY,
): Promise<number[]> {
  const clauses = 'WHERE roomId = ? AND span = 1 AND day BETWEEN ? AND ?';
  const rollups = await session.select(RoomRollup, clauses, [roomId, from, to], ['day']);
  return rollups.map(({ day }) => day);
}
