import { nextEventTime } from '@catraca/events';
import {
  fieldError,
  fieldProblem,
  message,
  notFound,
  refuseStale,
  type Database,
  type Problem,
  type Session,
} from '@catraca/platform';
import type { Type } from '@nestjs/common';

/** `thing` names the row in the 404. */
export async function getOne<T extends { id: string }>(
  database: Database,
  entity: Type<T>,
  id: string,
  thing: 'room' | 'student' | 'visit',
): Promise<T> {
  const [row] = await database.read((session) => session.findBy(entity, 'id', [id]));
  if (!row) throw notFound(thing);
  return row;
}

/** Also refuses a row that is no longer at `version`, if the request gave one. */
export async function lockOne<T extends { id: string; version: number }>(
  session: Session,
  entity: Type<T>,
  id: string,
  thing: 'room' | 'student' | 'token' | 'erasure',
  version?: number,
): Promise<T> {
  const [row] = await session.lock(entity, [id]);
  if (!row) throw notFound(thing);
  refuseStale(row, version);
  return row;
}

export function alreadyTaken(field: string, id: string): Problem {
  const said = message('taken_by', `is taken by ${id}`, { id });
  return fieldProblem(409, 'already_exists', [fieldError(field, said)]);
}

/** The unique indexes are the real guard; looking first lets the refusal name its field. */
export async function refuseTaken<T extends { id: string }>(
  session: Session,
  entity: Type<T>,
  row: T,
  fields: (keyof T & string)[],
): Promise<void> {
  for (const field of fields) {
    const value = row[field];
    if (typeof value !== 'string') continue;
    const [holder] = await session.findBy(entity, field, [value]);
    if (holder && holder.id !== row.id) throw alreadyTaken(field, holder.id);
  }
}

/** The next version of a row. Its `updatedAt` is also the time of the event that announces it. */
export function revised<T extends { updatedAt: number; version: number }>(
  row: T,
  changes: Partial<NoInfer<T>> = {},
): T {
  return { ...row, ...changes, updatedAt: nextEventTime(row.updatedAt), version: row.version + 1 };
}
