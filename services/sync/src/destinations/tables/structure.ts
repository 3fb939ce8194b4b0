import { HOUR_MS, message } from '@catraca/platform';
import { DestinationFault } from '../databases/faults.js';
import type { FoundTables, UserDatabase } from '../databases/user-database.js';
import type { Table } from './layout.js';
import { isOwn, markOf, type Owner } from './ownership.js';

/** For a statement that goes through a whole table. */
export const WHOLE_TABLE_MS = HOUR_MS;

export const PRIMARY_KEY = ['_key', '_account'];

/** Each column's name and SQL type. Catraca's own come first, in the order of `rowOf`. */
export function columnsOf(database: UserDatabase, { columns }: Table): [string, string][] {
  const timestamp = database.sqlType({ type: 'timestamp' });
  return [
    ['_key', database.shortText(255)],
    ['_account', database.shortText(128)],
    ['_id', database.shortText(64)],
    ['_version', 'bigint'],
    ['_updated_at', timestamp],
    ['_deleted_at', timestamp],
    ['_copy', 'bigint'],
    ['_data', database.sqlType({ type: 'json' })],
    ...columns.map((it): [string, string] => [it.name, database.sqlType(it)]),
  ];
}

function notOurs({ name }: Table): DestinationFault {
  const text = `The table ${name} is not as Catraca made it. Rename or drop it, and it is made again`;
  return new DestinationFault(message('destination_table_replaced', text, { name }));
}

/** The statements that make the database's table as the layout says. None if it is so already. */
export function statementsFor(
  database: UserDatabase,
  owner: Owner,
  table: Table,
  found: FoundTables,
): string[] {
  const { name } = table;
  const wanted = columnsOf(database, table);
  const existing = found.get(name)?.columns;
  if (!existing) {
    const definitions = wanted.map(([column, type]) => `${database.column(column)} ${type}`);
    definitions.push(`PRIMARY KEY (${PRIMARY_KEY.join()})`);
    return database.createTable(name, definitions, markOf(owner, name), '_id');
  }
  if (!isOwn(owner, name, found)) throw notOurs(table);
  const changes = wanted.flatMap(([column, type]) => {
    if (!existing.has(column)) return `ADD COLUMN ${database.column(column)} ${type}`;
    return existing.get(column) === type ? [] : database.changeType(column, type);
  });
  return changes.length > 0 ? [`ALTER TABLE ${database.table(name)} ${changes.join(', ')}`] : [];
}

/** Runs those statements. A table that still differs would be copied again for ever, so it is refused. */
export async function restructure(
  database: UserDatabase,
  owner: Owner,
  tables: Table[],
  statements: string[],
): Promise<void> {
  for (const sql of statements) await database.query(sql, undefined, WHOLE_TABLE_MS);
  const found = await database.describe(owner.prefix);
  const differing = tables.find((it) => statementsFor(database, owner, it, found).length > 0);
  if (differing) throw notOurs(differing);
}

export async function hasRows(database: UserDatabase, { name }: Table): Promise<boolean> {
  return (await database.query(`SELECT 1 FROM ${database.table(name)} LIMIT 1`)).length > 0;
}

/** Whether a table was dropped or emptied, or one of its columns dropped or given another type. */
export async function isAnyDamaged(
  database: UserDatabase,
  owner: Owner,
  tables: Table[],
  found: FoundTables,
): Promise<boolean> {
  for (const table of tables) {
    if (statementsFor(database, owner, table, found).length > 0) return true;
    if (table.hasRows && !(await hasRows(database, table))) return true;
  }
  return false;
}
