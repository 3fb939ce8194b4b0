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
  await session.upsert(
    entity,
    rows.filter(({ id }) => stored.has(id)),
  );
  // No upsert: a rival's first version of the same aggregate must fail the transaction.
  await session.insert(
    entity,
    rows.filter(({ id }) => !stored.has(id)),
  );
  return replacements;
}
