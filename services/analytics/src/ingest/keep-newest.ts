import { byId, type Session } from '@catraca/platform';
import type { Type } from '@nestjs/common';

export interface Replacement<T> {
  before: T | undefined;
  after: T;
}

/** Stores each aggregate's highest version, whatever the order of arrival, and says what changed. */
export async function keepNewest<T extends { id: string; version: number }>(
  session: Session,
  entity: Type<T>,
  states: T[],
): Promise<Replacement<T>[]> {
  const newest = byId(states.toSorted((a, b) => a.version - b.version));
  const stored = byId(await session.lock(entity, [...newest.keys()]));
  const replacements = [...newest.values()]
    .map((after) => ({ before: stored.get(after.id), after }))
    .filter(({ before, after }) => after.version > (before?.version ?? 0));

  const rows = replacements.map(({ after }) => after);
  const known = rows.filter(({ id }) => stored.has(id));
  const fresh = rows.filter(({ id }) => !stored.has(id));
  // New rows are not locked. If another replica inserts one first, this must fail and be retried.
  await Promise.all([session.upsert(entity, known), session.insert(entity, fresh)]);
  return replacements;
}
