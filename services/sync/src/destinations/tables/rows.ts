import { naturalId } from '@catraca/connector-kit';
import { chunks, flatten, MIB, takeBatch } from '@catraca/platform';
import type { RecordRow } from '../../records/record.entities.js';
import type { Capacity, Cell, UserDatabase } from '../databases/user-database.js';
import type { Content, Table } from './layout.js';
import { columnsOf, PRIMARY_KEY, WHOLE_TABLE_MS } from './structure.js';
import { cellOf, storableText, timeCell } from './values.js';

const CHARACTERS_PER_STATEMENT = MIB;
const VALUES_PER_STATEMENT = 4000;
const IDS_PER_STATEMENT = 500;

export type ParsedRecord = RecordRow & Content;

/** A key that the database cannot hold gets a hash, so that it does not become another's. */
function keyCell(key: string, capacity: Capacity): string {
  const text = storableText(key, capacity);
  return text === key ? key : `${text}#${naturalId(key)}`;
}

function rowOf(record: ParsedRecord, table: Table, copy: number, capacity: Capacity): Cell[] {
  const { fields } = record;
  return [
    keyCell(record.key, capacity),
    keyCell(record.account, capacity),
    record.id,
    String(record.version),
    timeCell(record.updatedAt, capacity),
    timeCell(record.deletedAt, capacity),
    String(copy),
    record.json,
    ...table.columns.map((column) =>
      Object.hasOwn(fields, column.field) ? cellOf(fields[column.field], column, capacity) : null,
    ),
  ];
}

/** A row of small values counts as its share of a statement. */
function sizeOf(row: Cell[]): number {
  const characters = row.reduce((sum, cell) => sum + (cell?.length ?? 0), 0);
  return Math.max(characters, (row.length * CHARACTERS_PER_STATEMENT) / VALUES_PER_STATEMENT);
}

function tuples(database: UserDatabase, rows: Cell[][]): string {
  let position = 0;
  return rows.map((row) => `(${row.map(() => database.placeholder(++position)).join()})`).join();
}

export async function upsertRows(
  database: UserDatabase,
  table: Table,
  records: ParsedRecord[],
  copy: number,
): Promise<void> {
  const names = columnsOf(database, table).map(([name]) => name);
  const quoted = names.map((name) => database.column(name));
  const into = `INSERT INTO ${database.table(table.name)} (${quoted.join()})`;
  const ending = database.replaceOnConflict(PRIMARY_KEY, names.slice(PRIMARY_KEY.length));
  const rows = records.map((record) => rowOf(record, table, copy, database.capacity));
  while (rows.length > 0) {
    const some = takeBatch(rows, CHARACTERS_PER_STATEMENT, sizeOf);
    await database.query(`${into} VALUES ${tuples(database, some)} ${ending}`, flatten(some));
  }
}

export async function deleteRows(
  database: UserDatabase,
  { name }: Pick<Table, 'name'>,
  ids: string[],
): Promise<void> {
  for (const some of chunks(ids, IDS_PER_STATEMENT)) {
    const list = tuples(database, [some]);
    await database.query(`DELETE FROM ${database.table(name)} WHERE _id IN ${list}`, some);
  }
}

/** What a whole copy did not bring was erased, or lost in a restore. */
export async function deleteRowsNotCopied(
  database: UserDatabase,
  { name }: Table,
  copy: number,
): Promise<void> {
  const sql = `DELETE FROM ${database.table(name)} WHERE _copy IS NULL OR _copy <> ${Number(copy)}`;
  await database.query(sql, undefined, WHOLE_TABLE_MS);
}
