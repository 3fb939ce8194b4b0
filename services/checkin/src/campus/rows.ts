import { nextEventTime } from '@catraca/events';
import { fieldError, fieldProblem, notFound, type Database, type Session } from '@catraca/platform';
import type { Type } from '@nestjs/common';

/** `thing` names the row in the 404. */
export async function lockOne<T extends { id: string }>(
  session: Session,
  entity: Type<T>,
  id: string,
  thing: string,
): Promise<T> {
  const [row] = await session.lock(entity, [id]);
  if (!row) throw notFound(thing);
  return row;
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
    if (holder && holder.id !== row.id) {
      throw fieldProblem(409, 'already_exists', [fieldError(field, `is taken by ${holder.id}`)]);
    }
  }
}

/** The next version of a row. Its `updatedAt` is also the time of the event that announces it. */
export function revised<T extends { updatedAt: number; version: number }>(
  row: T,
  changes: Partial<NoInfer<T>> = {},
): T {
  return { ...row, ...changes, updatedAt: nextEventTime(row.updatedAt), version: row.version + 1 };
}

const PAGE_SIZE = 500;

/** A whole table in id order, read in short turns. */
export async function* pagesOf<Row extends { id: string }>(
  database: Database,
  entity: Type<Row>,
  afterId = '',
): AsyncGenerator<Row[]> {
  for (let after: string | undefined = afterId; after !== undefined;) {
    const values: unknown[] = [after, PAGE_SIZE];
    const page = await database.read((session) =>
      session.select(entity, 'WHERE id > ? ORDER BY id LIMIT ?', values),
    );
    yield page;
    after = page[PAGE_SIZE - 1]?.id;
  }
}
