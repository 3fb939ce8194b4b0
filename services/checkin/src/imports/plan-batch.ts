import { isDeepStrictEqual } from 'node:util';
import type { Session } from '@catraca/platform';
import { revised } from '../revised.js';
import type { ImportKind, Stored } from './import-kind.js';
import type { Rejection } from './import.schemas.js';

export interface Entry<Row> {
  row: number;
  fields: Partial<Row>;
}

/** Identifiers that this import has taken from their holders, which a dry run does not store. */
export type Releases = Map<string, string>;

export interface Plan<Row> {
  created: Row[];
  changed: Row[];
  unchanged: number;
  rejected: Rejection[];
  /** They want an identifier that another row holds. */
  blocked: (Entry<Row> & Rejection)[];
  releases: Releases;
}

export const claimOf = <Row>(row: Partial<Row>, field: keyof Row & string): string =>
  `${field}:${String(row[field])}`;

/** The stored rows that share a key or an identifier with the entries, locked, by each claim. */
async function lockHolders<Row extends Stored>(
  session: Session,
  { entity, key, identifiers }: ImportKind<Row>,
  entries: Entry<Row>[],
): Promise<Map<string, Row>> {
  const unique = [key, ...identifiers];
  const ids: string[] = [];
  for (const field of unique) {
    const values = entries.flatMap(({ fields }) => (fields[field] as string | undefined) ?? []);
    ids.push(...(await session.findBy(entity, field, values, ['id'])).map(({ id }) => id));
  }
  const rows = await session.lock(entity, ids);
  return new Map(
    rows.flatMap((row) => unique.filter((it) => row[it]).map((it) => [claimOf(row, it), row])),
  );
}

export async function planBatch<Row extends Stored>(
  session: Session,
  kind: ImportKind<Row>,
  entries: Entry<Row>[],
  earlierReleases: Releases,
): Promise<Plan<Row>> {
  const holders = await lockHolders(session, kind, entries);
  const drafts = entries.map(({ row, fields }) => {
    const before = holders.get(claimOf(fields, kind.key));
    const entry = { row, fields: (before && kind.restore?.(before, fields)) ?? fields };
    const after = before ? revised(before, entry.fields) : kind.create(entry.fields);
    return { entry, before, after };
  });
  const fresh = drafts.flatMap(({ before, after }) =>
    before || typeof after === 'string' ? [] : [after],
  );
  const refusals = await kind.refuse?.(session, fresh);

  const plan: Plan<Row> = {
    created: [],
    changed: [],
    unchanged: 0,
    rejected: [],
    blocked: [],
    releases: new Map(),
  };
  const conflictOf = (row: Row): string | undefined => {
    for (const field of kind.identifiers) {
      const claim = claimOf(row, field);
      const holder = row[field] ? holders.get(claim) : undefined;
      const released = plan.releases.get(claim) ?? earlierReleases.get(claim);
      if (holder && holder.id !== row.id && holder.id !== released) {
        return `${field}: belongs to ${kind.key} ${String(holder[kind.key])}`;
      }
    }
    return undefined;
  };

  for (const { entry, before, after } of drafts) {
    if (typeof after === 'string' || refusals?.has(after)) {
      const reason = typeof after === 'string' ? after : (refusals?.get(after) ?? '');
      plan.rejected.push({ row: entry.row, reason });
      continue;
    }
    const conflict = conflictOf(after);
    if (conflict) plan.blocked.push({ ...entry, reason: conflict });
    else if (!before) plan.created.push(after);
    else if (isDeepStrictEqual({ ...before }, { ...before, ...entry.fields })) plan.unchanged += 1;
    else {
      plan.changed.push(after);
      for (const field of kind.identifiers) {
        if (before[field] && before[field] !== after[field])
          plan.releases.set(claimOf(before, field), before.id);
      }
    }
  }
  return plan;
}

export async function storePlan<Row extends Stored>(
  session: Session,
  kind: ImportKind<Row>,
  plan: Plan<Row>,
): Promise<void> {
  // Unique indexes are checked row by row, so what changes hands is let go of first.
  const blanks = Object.fromEntries(kind.identifiers.map((field) => [field, null]));
  const releasing = new Set(plan.releases.values());
  const blanked = plan.changed
    .filter(({ id }) => releasing.has(id))
    .map((row) => ({ ...row, ...blanks }));
  await session.update(kind.entity, blanked, kind.identifiers);
  await kind.save(session, plan);
}
