import { isObject, parseExactJson } from '@catraca/connector-kit';
import { groupBy, idsOf } from '@catraca/platform';
import { StaleCursor } from '../../records/feed/cursor.js';
import type { Changes } from '../../records/feed/read-changes.js';
import type { RecordRow } from '../../records/record.entities.js';
import type { FoundTables, UserDatabase } from '../databases/user-database.js';
import { newTable, turnedToText, widened } from './layout.js';
import type { Owner } from './ownership.js';
import { copyAgain, loadProgress, saveProgress, type Progress } from './progress.js';
import { deleteRows, deleteRowsNotCopied, upsertRows, type ParsedRecord } from './rows.js';
import { hasRows, isAnyDamaged, restructure, statementsFor } from './structure.js';

export type ReadFeed = (cursor: string | null) => Promise<Changes>;

export interface Written {
  progress: Progress;
  hasMore: boolean;
}

type RecordsByKind = Map<string, ParsedRecord[]>;

function parsed(record: RecordRow): ParsedRecord {
  const data = parseExactJson(record.json);
  return { ...record, fields: isObject(data) ? data : {} };
}

async function readOn(read: ReadFeed, progress: Progress): Promise<[Progress, Changes]> {
  try {
    return [progress, await read(progress.cursor)];
  } catch (error) {
    // Sync was restored to before the cursor.
    if (!(error instanceof StaleCursor)) throw error;
    return [copyAgain(progress), await read(null)];
  }
}

/**
 * Adds the tables and columns that the records need. The layout is saved first, because MySQL commits
 * at each change of a table: after a kill in between, the next batch finds the table damaged and mends it.
 */
async function makeRoom(
  database: UserDatabase,
  owner: Owner,
  before: Progress,
  records: RecordsByKind,
  found: FoundTables,
): Promise<Progress> {
  const known = [...before.tables];
  for (const kind of records.keys()) {
    if (!known.some((it) => it.kind === kind))
      known.push(newTable(kind, owner.prefix, known, found));
  }
  const tables = known.map((it) =>
    widened(it, records.get(it.kind) ?? [], found, database.capacity),
  );
  const mustRewrite = known.some((it, at) => turnedToText(it, tables[at] ?? it));
  const progress = mustRewrite ? copyAgain({ ...before, tables }) : { ...before, tables };

  const statements = tables.flatMap((it) => statementsFor(database, owner, it, found));
  if (statements.length > 0 || mustRewrite) {
    await saveProgress(database, owner, progress);
    await restructure(database, owner, tables, statements);
  }
  return progress;
}

/**
 * Takes the tables one page of the feed further. The cursor is read under the lock and commits with
 * the rows, so it does not matter which replica does it, or where one is killed.
 */
export function writeBatch(database: UserDatabase, owner: Owner, read: ReadFeed): Promise<Written> {
  return database.alone(owner.prefix, async () => {
    const found = await database.describe(owner.prefix);
    const stored = await loadProgress(database, owner, found);
    const isDamaged = await isAnyDamaged(database, owner, stored.tables, found);
    const [start, changes] = await readOn(read, isDamaged ? copyAgain(stored) : stored);
    const records = groupBy(changes.records.map(parsed), ({ kind }) => kind);
    const removed = groupBy(changes.removed, ({ kind }) => kind);

    const progress = await makeRoom(database, owner, start, records, found);
    const { copy, tables } = progress;
    // A new copy has begun, which will come to this page in its turn.
    if (copy !== start.copy) return { progress, hasMore: true };

    const { nextCursor, hasMore } = changes;
    const endsCopy = progress.copyingSince !== null && !hasMore;
    for (const table of tables) {
      await upsertRows(database, table, records.get(table.kind) ?? [], copy);
      await deleteRows(database, table, idsOf(removed.get(table.kind) ?? []));
      if (endsCopy && copy > 1) await deleteRowsNotCopied(database, table, copy);
      table.hasRows = await hasRows(database, table);
    }
    const copyingSince = endsCopy ? null : progress.copyingSince;
    const next = { cursor: nextCursor, copy, copyingSince, tables };
    if (JSON.stringify(next) !== JSON.stringify(stored)) await saveProgress(database, owner, next);
    return { progress: next, hasMore };
  });
}
