import { isDeepStrictEqual } from 'node:util';
import { groupBy, type Session } from '@catraca/platform';
import { revised } from '../rows.js';
import type { Entry, Identifier, ImportKind, Stored } from './import-kind.js';
import type { RowNote } from './import.schemas.js';

export interface Update<Row> {
  before: Row;
  after: Row;
  fields: (keyof Row & string)[];
}

/** Each identifier that this import has taken from a holder, which a dry run does not store. */
export type Releases = Set<string>;

export interface Plan<Row> {
  created: Row[];
  updates: Update<Row>[];
  unchanged: number;
  rejected: RowNote[];
  overruled: RowNote[];
  /** They want an identifier that another row holds. */
  blocked: { entry: Entry<Row>; reason: string }[];
  releases: Releases;
}

function comparedValue<Row>(row: Partial<Row>, identifier: Identifier<Row>): string | undefined {
  const value = row[identifier.field] as string | null | undefined;
  return value ? (identifier.compared?.formOf(value) ?? value) : undefined;
}

/** Equal for two rows that have the same identifier. Undefined for a row that has none. */
export function claimOf<Row>(row: Partial<Row>, identifier: Identifier<Row>): string | undefined {
  const value = comparedValue(row, identifier);
  return value && `${identifier.field}:${value}`;
}

const releaseOf = <Row extends Stored>(holder: Row, identifier: Identifier<Row>): string =>
  `${holder.id} ${claimOf(holder, identifier)}`;

/** The stored rows that share a key or an identifier with the entries, locked, by each claim. */
async function lockHolders<Row extends Stored>(
  session: Session,
  { entity, key, identifiers }: ImportKind<Row>,
  entries: Entry<Row>[],
): Promise<(row: Partial<Row>, identifier: Identifier<Row>) => Row[]> {
  const unique: Identifier<Row>[] = [{ field: key }, ...identifiers];
  const ids: string[] = [];
  for (const identifier of unique) {
    const values = entries.flatMap(({ fields }) => comparedValue(fields, identifier) ?? []);
    const column = identifier.compared?.column ?? identifier.field;
    ids.push(...(await session.findBy(entity, column, values, ['id'])).map(({ id }) => id));
  }
  const rows = await session.lock(entity, ids);
  const byField = new Map(
    unique.map((it) => [it.field, groupBy(rows, (row) => comparedValue(row, it) ?? '')]),
  );
  return (row, identifier) => {
    const value = comparedValue(row, identifier);
    return value ? (byField.get(identifier.field)?.get(value) ?? []) : [];
  };
}

/** What each entry would make of its row, if no other row stood in the way. */
interface Draft<Row> {
  entry: Entry<Row>;
  before?: Row;
  after: Row | string;
  changedFields: (keyof Row & string)[];
  overruled: string[];
}

async function draft<Row extends Stored>(
  session: Session,
  kind: ImportKind<Row>,
  stored: Map<Entry<Row>, Row | undefined>,
): Promise<Draft<Row>[]> {
  const allowed = await kind.guard(
    session,
    [...stored.values()].flatMap((row) => row ?? []),
  );
  const drafts = [...stored].map(([entry, before]): Draft<Row> => {
    if (!before)
      return { entry, after: kind.create(entry.fields), changedFields: [], overruled: [] };
    const { fields, overruled } = allowed(before, entry);
    const changedFields = (Object.keys(fields) as (keyof Row & string)[]).filter(
      (field) => !isDeepStrictEqual(before[field], fields[field]),
    );
    return { entry, before, after: revised(before, fields), changedFields, overruled };
  });
  const fresh = drafts.flatMap(({ before, after }) =>
    before || typeof after === 'string' ? [] : [after],
  );
  const refusals = await kind.refuse?.(session, fresh);
  return drafts.map((it) => ({ ...it, after: refusals?.get(it.after as Row) ?? it.after }));
}

export async function planBatch<Row extends Stored>(
  session: Session,
  kind: ImportKind<Row>,
  entries: Entry<Row>[],
  earlierReleases: Releases,
): Promise<Plan<Row>> {
  const holdersOf = await lockHolders(session, kind, entries);
  const stored = new Map(entries.map((it) => [it, holdersOf(it.fields, { field: kind.key })[0]]));
  const plan: Plan<Row> = {
    created: [],
    updates: [],
    unchanged: 0,
    rejected: [],
    overruled: [],
    blocked: [],
    releases: new Set(),
  };
  const conflictOf = (row: Row, identifier: Identifier<Row>): string | undefined => {
    const holder = holdersOf(row, identifier).find((it) => {
      const release = releaseOf(it, identifier);
      const hasLetGo = plan.releases.has(release) || earlierReleases.has(release);
      return it.id !== row.id && !hasLetGo;
    });
    return holder && `${identifier.field}: belongs to ${kind.key} ${String(holder[kind.key])}`;
  };

  for (const it of await draft(session, kind, stored)) {
    const { entry, before, after, changedFields } = it;
    if (typeof after === 'string') {
      plan.rejected.push({ ...entry.place, reason: after });
      continue;
    }
    const taken = kind.identifiers.filter(({ field }) => !before || changedFields.includes(field));
    const repeat = taken.map(({ field }) => entry.repeats[field]).find(Boolean);
    if (repeat) {
      plan.rejected.push({ ...entry.place, reason: repeat });
      continue;
    }
    const conflict = taken.map((identifier) => conflictOf(after, identifier)).find(Boolean);
    if (conflict) {
      plan.blocked.push({ entry, reason: conflict });
      continue;
    }
    if (it.overruled.length > 0) {
      plan.overruled.push({ ...entry.place, reason: it.overruled.join('; ') });
    }
    if (!before) plan.created.push(after);
    else if (changedFields.length === 0) plan.unchanged += 1;
    else {
      plan.updates.push({ before, after, fields: changedFields });
      for (const identifier of taken) {
        if (before[identifier.field]) plan.releases.add(releaseOf(before, identifier));
      }
    }
  }
  return plan;
}

export async function storePlan<Row extends Stored>(
  session: Session,
  kind: ImportKind<Row>,
  { created, updates, releases }: Plan<Row>,
): Promise<void> {
  // Unique indexes are checked row by row, so what changes hands is let go of first.
  for (const identifier of kind.identifiers) {
    const { field, compared } = identifier;
    const columns = compared ? [field, compared.column] : [field];
    const blanks = Object.fromEntries(columns.map((column) => [column, null]));
    const blanked = updates
      .filter(({ before }) => releases.has(releaseOf(before, identifier)))
      .map(({ after }) => ({ ...after, ...blanks }));
    await session.update(kind.entity, blanked, columns);
  }
  await kind.save(session, { created, changed: updates.map(({ after }) => after) });
}
