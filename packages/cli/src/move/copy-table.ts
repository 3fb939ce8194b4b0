import type { Database } from '@catraca/platform';
import { quoted, rowsAfter, type Id, type Row, type SourceTable } from './source-table.js';

/** Replaces the table's rows in MySQL. */
export async function copyTable(table: SourceTable, mysql: Database): Promise<void> {
  const { name, columnNames } = table;
  const lastSerial = await table.lastSerial();
  await mysql.read(async (session) => {
    await session.run(`TRUNCATE TABLE ${name}`);
    // Other rows may still name an id whose own row was deleted, so none is given out twice.
    if (lastSerial) await session.run(`ALTER TABLE ${name} AUTO_INCREMENT = ${lastSerial + 1}`);
  });
  const insert = `INSERT INTO ${name} (${columnNames.map(quoted).join()}) VALUES ?`;
  for await (const rows of table.pages()) {
    const tuples = rows.map((row) => columnNames.map((column) => row[column]));
    await mysql.transaction((session) => session.run(insert, [tuples]));
  }
}

/** Reads both back, value by value. Returns the number of rows, or undefined if they differ. */
export async function compareTable(
  table: SourceTable,
  mysql: Database,
): Promise<number | undefined> {
  const { name, columnNames } = table;
  const copiesAfter = (id: Id | undefined, count: number): Promise<Row[]> => {
    const [clauses, values] = rowsAfter(id, count);
    return mysql.read((session) => session.query(`SELECT * FROM ${name} ${clauses}`, values));
  };
  let total = 0;
  let last: Id | undefined;
  for await (const rows of table.pages()) {
    const copies = await copiesAfter(last, rows.length);
    const isCopied = (row: Row, index: number): boolean =>
      columnNames.every((column) => row[column] === copies[index]?.[column]);
    if (!rows.every(isCopied)) return undefined;
    total += rows.length;
    last = rows.at(-1)?.id;
  }
  return (await copiesAfter(last, 1)).length === 0 ? total : undefined;
}
