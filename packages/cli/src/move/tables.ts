import type { Database } from '@catraca/platform';

const ROWS_PER_PAGE = 1000;
/** A page fits MariaDB's default packet of 16 MiB once it is escaped. */
const BYTES_PER_PAGE = 2 ** 21;

type Id = string | number;
type Row = Record<string, unknown> & { id: Id };

interface Column {
  name: string;
  type: string;
}

const quoted = (name: string): string => `\`${name}\``;

/** The clauses and values that select the next rows, on either database. */
function rowsAfter(id: Id | undefined, count: number): [string, Id[]] {
  const order = `ORDER BY id LIMIT ${count}`;
  return id === undefined ? [order, []] : [`WHERE id > ? ${order}`, [id]];
}

/** A table of an embedded database. Its columns are read from the file, so none can be forgotten. */
export class SourceTable {
  private constructor(
    private readonly sqlite: Database,
    readonly name: string,
    private readonly columns: Column[],
  ) {}

  /** All but the list of migrations, which each database keeps for itself. */
  static listIn(sqlite: Database): Promise<SourceTable[]> {
    return sqlite.read(async (session) => {
      const names = await session.query<{ name: string }>(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name GLOB ? AND name <> ? ORDER BY name",
        [`${sqlite.service}_*`, `${sqlite.service}_migrations`],
      );
      const tables = [];
      for (const { name } of names) {
        const columns = await session.query<Column>('SELECT name, type FROM pragma_table_info(?)', [
          name,
        ]);
        tables.push(new SourceTable(sqlite, name, columns));
      }
      return tables;
    });
  }

  get columnNames(): string[] {
    return this.columns.map(({ name }) => name);
  }

  /** The highest id that was ever given out, if ids count up. Its row may be gone. */
  async lastSerial(): Promise<number | undefined> {
    const [row] = await this.query<{ seq: number }>(
      'SELECT seq FROM sqlite_sequence WHERE name = ?',
      [this.name],
    );
    return row?.seq;
  }

  async *pages(): AsyncGenerator<Row[]> {
    // SQLite keeps a fraction in an integer column, where MySQL would have rounded it.
    const values = this.columns.map(({ name, type }) =>
      /INT/i.test(type)
        ? `iif(typeof(${quoted(name)}) = 'real', round(${quoted(name)}), ${quoted(name)}) AS ${quoted(name)}`
        : quoted(name),
    );
    let last: Id | undefined;
    for (let count; (count = await this.nextPageSize(last)) > 0;) {
      const [clauses, after] = rowsAfter(last, count);
      const rows = await this.query<Row>(
        `SELECT ${values.join()} FROM ${this.name} ${clauses}`,
        after,
      );
      last = rows.at(-1)?.id;
      yield rows;
    }
  }

  /** Counted before the rows are read, since one row may hold megabytes. */
  private async nextPageSize(last: Id | undefined): Promise<number> {
    const bytes = this.columnNames
      .map((name) => `ifnull(octet_length(${quoted(name)}), 0)`)
      .join(' + ');
    const [clauses, after] = rowsAfter(last, ROWS_PER_PAGE);
    const [page] = await this.query<{ size: number }>(
      `SELECT count(*) AS size FROM (
         SELECT row_number() OVER earlier AS place, sum(bytes) OVER earlier AS total
         FROM (SELECT id, ${bytes} AS bytes FROM ${this.name} ${clauses})
         WINDOW earlier AS (ORDER BY id)
       ) WHERE place = 1 OR total <= ${BYTES_PER_PAGE}`,
      after,
    );
    return page?.size ?? 0;
  }

  private query<T>(sql: string, values: unknown[]): Promise<T[]> {
    return this.sqlite.read((session) => session.query<T>(sql, values));
  }
}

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
