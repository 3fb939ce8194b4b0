import { clock, message } from '@catraca/platform';
import { DestinationFault } from '../databases/faults.js';
import type { FoundTables, UserDatabase } from '../databases/user-database.js';
import type { Table } from './layout.js';
import { isOwn, markOf, type Owner } from './ownership.js';

/** How far the tables have come. It is kept beside them, and commits with their rows. */
export interface Progress {
  /** In the change feed. Null before a copy's first batch. */
  cursor: string | null;
  /** Counts the copies of all records. Each row says which one last wrote it. */
  copy: number;
  /** Null once that copy has reached the end of the feed. */
  copyingSince: number | null;
  tables: Table[];
}

const progressTable = ({ prefix }: Owner): string => `${prefix}__catraca`;

/** Reads every record again. The rows stay meanwhile, and those that it does not bring then go. */
export function copyAgain({ copy, tables }: Pick<Progress, 'copy' | 'tables'>): Progress {
  return { cursor: null, copy: copy + 1, copyingSince: clock.now(), tables };
}

async function createProgressTable(database: UserDatabase, owner: Owner): Promise<void> {
  const name = progressTable(owner);
  const definitions = ['id int PRIMARY KEY', `progress ${database.sqlType({ type: 'text' })}`];
  for (const sql of database.createTable(name, definitions, markOf(owner, name))) {
    await database.query(sql);
  }
}

/** Without the progress nobody knows which field each column holds, so the tables are made anew. */
async function dropOwnTables(
  database: UserDatabase,
  owner: Owner,
  found: FoundTables,
): Promise<void> {
  for (const name of found.keys()) {
    if (name === progressTable(owner) || !isOwn(owner, name, found)) continue;
    await database.query(`DROP TABLE ${database.table(name)}`);
    found.delete(name);
  }
}

export async function loadProgress(
  database: UserDatabase,
  owner: Owner,
  found: FoundTables,
): Promise<Progress> {
  const name = progressTable(owner);
  if (!found.has(name)) await createProgressTable(database, owner);
  else if (!isOwn(owner, name, found)) {
    const { prefix } = owner;
    const text = `The tables that begin with ${prefix}_ are another connection's. Choose another prefix, or drop them`;
    const said = message('destination_prefix_taken', text, { prefix });
    throw new DestinationFault(said, 'tablePrefix');
  }
  const sql = `SELECT progress FROM ${database.table(name)}`;
  const [row] = await database.query<{ progress: string }>(sql);
  if (row) return JSON.parse(row.progress) as Progress;
  await dropOwnTables(database, owner, found);
  return copyAgain({ copy: 0, tables: [] });
}

export async function saveProgress(
  database: UserDatabase,
  owner: Owner,
  progress: Progress,
): Promise<void> {
  await database.query(
    `INSERT INTO ${database.table(progressTable(owner))} (id, progress) ` +
      `VALUES (1, ${database.placeholder(1)}) ${database.replaceOnConflict(['id'], ['progress'])}`,
    [JSON.stringify(progress)],
  );
}

/** Takes the prefix for a connection, and tries the rights that writing its records will need. */
export function claimPrefix(database: UserDatabase, owner: Owner): Promise<void> {
  return database.alone(owner.prefix, async () => {
    const progress = await loadProgress(database, owner, await database.describe(owner.prefix));
    const table = database.table(progressTable(owner));
    await database.query(`ALTER TABLE ${table} ALTER COLUMN id SET DEFAULT 1`);
    await database.query(`DELETE FROM ${table} WHERE id <> 1`);
    await saveProgress(database, owner, progress);
  });
}
