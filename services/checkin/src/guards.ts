import type { Type } from '@nestjs/common';
import { fieldError, fieldProblem, notFound, type Session } from '@catraca/platform';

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
