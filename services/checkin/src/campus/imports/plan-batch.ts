import { isDeepStrictEqual } from 'node:util';
import {
  cellProblem,
  groupBy,
  idsOf,
  joinMessages,
  message,
  rowNote,
  type Message,
  type RowNote,
  type Session,
} from '@catraca/platform';
import { compact, pickBy } from 'es-toolkit';
import { revised } from '../rows.js';
import type { Entry, Identifier, ImportKind, Stored } from './import-kind.js';

/** Identifiers that this import freed. They are kept here because a dry run stores nothing. */
export type Releases = Set<string>;

export interface Plan<Row> {
  created: Row[];
  updates: { before: Row; after: Row; fields: string[] }[];
  unchanged: number;
  rejected: RowNote[];
  overruled: RowNote[];
  /** They want an identifier that another row holds. */
  blocked: { entry: Entry<Row>; reason: Message }[];
  releases: Releases;
}

function comparedValue<Row>(row: Partial<Row>, identifier: Identifier<Row>): string | undefined {
  const value = row[identifier.field] as string | null | undefined;
  return value ? (identifier.compared?.formOf(value) ?? value) : undefined;
}

/** Equal for two rows that have the same identifier. Undefined for a row that has none. */
export function identifierKey<Row>(
  row: Partial<Row>,
  identifier: Identifier<Row>,
): string | undefined {
  const value = comparedValue(row, identifier);
  return value && `${identifier.field}:${value}`;
}

const releaseOf = <Row extends Stored>(holder: Row, identifier: Identifier<Row>): string =>
  `${holder.id} ${identifierKey(holder, identifier)}`;

/** The stored rows that share a key or an identifier with the entries, locked. */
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
    ids.push(...idsOf(await session.findBy(entity, column, values, ['id'])));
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

/** What an entry would make of its row, if no other row stood in the way. */
interface Draft<Row> {
  entry: Entry<Row>;
  before?: Row;
  after: Row;
  /** The fields that differ from `before`, or all those of a new row. */
  changes: Partial<Row>;
  overruled: Message[];
}

async function draft<Row extends Stored>(
  session: Session,
  kind: ImportKind<Row>,
  stored: Map<Entry<Row>, Row | undefined>,
): Promise<Draft<Row>[]> {
  const allowed = await kind.guard(session, compact([...stored.values()]));
  return [...stored].map(([entry, before]) => {
    if (!before) {
      const after = kind.create(entry.fields);
      return { entry, after, changes: after, overruled: [] };
    }
    const { fields, overruled } = allowed(before, entry);
    const changes = pickBy(
      fields,
      (value, field) => !isDeepStrictEqual(before[field as keyof Row], value),
    );
    return { entry, before, after: revised(before, fields), changes, overruled };
  });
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
  const conflictOf = (row: Row, identifier: Identifier<Row>): Message | undefined => {
    const holder = holdersOf(row, identifier).find((it) => {
      const release = releaseOf(it, identifier);
      const hasLetGo = plan.releases.has(release) || earlierReleases.has(release);
      return it.id !== row.id && !hasLetGo;
    });
    if (!holder) return undefined;
    const [key, value] = [kind.key, String(holder[kind.key])];
    const said = message('belongs_to', `belongs to ${key} ${value}`, { value });
    return cellProblem(identifier.field, said);
  };

  const drafts = await draft(session, kind, stored);
  const wanted = drafts.map(({ changes }) => changes);
  const refusals = await kind.refuse?.(session, wanted);
  for (const { entry, before, after, changes, overruled } of drafts) {
    const taken = kind.identifiers.filter(({ field }) => field in changes);
    const refusal =
      refusals?.get(changes) ?? taken.map(({ field }) => entry.repeats[field]).find(Boolean);
    if (refusal) {
      plan.rejected.push(rowNote(entry.place, refusal));
      continue;
    }
    const conflict = taken.map((identifier) => conflictOf(after, identifier)).find(Boolean);
    if (conflict) {
      plan.blocked.push({ entry, reason: conflict });
      continue;
    }
    const fields = Object.keys(changes);
    if (overruled[0]) plan.overruled.push(rowNote(entry.place, overruled.reduce(joinMessages)));
    if (!before) plan.created.push(after);
    else if (fields.length === 0) plan.unchanged += 1;
    else {
      plan.updates.push({ before, after, fields });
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
  // Unique indexes are checked row by row, so identifiers that change hands are cleared first.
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
