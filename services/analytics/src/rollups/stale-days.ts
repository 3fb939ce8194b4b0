import { byId, type Session } from '@catraca/platform';
import type { Visit } from '../occupancy/entities.js';
import { daysIn, utcDay } from './calendar.js';
import { RoomRollup, StaleDay } from './entities.js';

/** In place of a room's id, it marks a date of every group. */
export const GROUPS = '*';

type Mark = Pick<StaleDay, 'roomId' | 'day'>;

export function daysOfVisit({ roomId, checkedInAt, checkedOutAt }: Visit): Mark[] {
  const range = { from: utcDay(checkedInAt), to: utcDay(checkedOutAt ?? checkedInAt) };
  return daysIn(range).map((day) => ({ roomId, day }));
}

/** Belongs in the transaction that makes the change. */
export function markStale(session: Session, marks: Mark[]): Promise<void> {
  const rows = byId(marks.map((it) => ({ id: `${it.roomId}:${it.day}`, ...it, changes: 1 })));
  const ordered = [...rows.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  return session.insert(StaleDay, ordered, session.dialect.addOnConflict(['changes']));
}

export function markGroupsStale(session: Session, days: number[]): Promise<void> {
  return markStale(
    session,
    days.map((day) => ({ roomId: GROUPS, day })),
  );
}

export function readMarks(
  session: Session,
  roomId: string,
  after: number,
  limit: number,
): Promise<StaleDay[]> {
  const clauses = 'WHERE roomId = ? AND day > ? ORDER BY day LIMIT ?';
  return session.select(StaleDay, clauses, [roomId, after, limit]);
}

/** Leaves those that were marked again after they were read. */
export async function clearMarks(session: Session, marks: StaleDay[]): Promise<void> {
  const current = byId(
    await session.lock(
      StaleDay,
      marks.map(({ id }) => id),
    ),
  );
  const done = marks.filter(({ id, changes }) => current.get(id)?.changes === changes);
  await session.delete(
    StaleDay,
    done.map(({ id }) => id),
  );
}

export const BEFORE_ANY_DAY = -(2 ** 31);

export async function measuredDays(
  session: Session,
  roomId: string,
  from = BEFORE_ANY_DAY,
): Promise<number[]> {
  const clauses = 'WHERE roomId = ? AND span = 1 AND day >= ?';
  return (await session.select(RoomRollup, clauses, [roomId, from], ['day'])).map(({ day }) => day);
}
