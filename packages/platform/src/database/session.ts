import type { Type } from '@nestjs/common';
import type { EntityManager, EntityMetadata, QueryRunner } from 'typeorm';
import { flatten } from '../collections.js';
import type { ServiceName } from '../service.js';
import type { Trace } from '../trace.js';
import { dialectOf, indexName, type Dialect, type Lock } from './dialect.js';
import type { Pipeline } from './pipeline.js';
import { statementChunks } from './statement-chunks.js';

type Id = string | number;
interface Row {
  id: Id;
}
type Column<T> = keyof T & string;

export function placeholders(count: number): string {
  return `(${',?'.repeat(count).slice(1)})`;
}

/**
 * One connection, for the length of a transaction or a read. `manager` is TypeORM's; the other
 * methods work on many rows in one statement, which its query builder is too slow to do.
 *
 * Calls run in the order in which they were made, and those that are awaited together share a round
 * trip. `insert`, `upsert`, `update` and `delete` need none of their own: they go with the next read or
 * the commit, which is where their errors come out.
 */
export class Session {
  readonly dialect: Dialect;
  /** Channels whose listeners in this process are called once the transaction commits. */
  readonly notifications = new Set<string>();
  /** Goes on the events that are published with no trace of their own. */
  trace: Trace;
  private createdManager: EntityManager | undefined;

  constructor(
    readonly service: ServiceName,
    private readonly runner: QueryRunner,
    private readonly pipeline: Pipeline,
    /** Whether the server was read-only when it was last checked. */
    readonly isReadOnly: boolean,
  ) {
    this.dialect = dialectOf(runner.dataSource);
  }

  get manager(): EntityManager {
    return (this.createdManager ??= this.pipeline.createManager());
  }

  table(entity: Type<Row>): string {
    return this.metadata(entity).tableName;
  }

  /** Follows the table's name, to make a query use the index on these columns. */
  byIndex<T extends Row>(entity: Type<T>, columns: Column<T>[]): string {
    return this.dialect.byIndex(indexName(this.table(entity), columns));
  }

  /** Sends the writes made so far, and throws if one fails. */
  flush(): Promise<void> {
    return this.pipeline.flush();
  }

  /** Runs a statement and returns the number of rows it matched. */
  async run(sql: string, parameters: unknown[] = []): Promise<number> {
    return (await this.pipeline.send(sql, parameters)).affected ?? 0;
  }

  /** For rows that are not an entity's, such as sums. */
  async query<T>(sql: string, parameters: unknown[]): Promise<T[]> {
    return (await this.pipeline.send(sql, parameters)).records as T[];
  }

  /** `clauses` follows `SELECT … FROM table`. */
  async select<T extends Row, Chosen extends keyof T = keyof T>(
    entity: Type<T>,
    clauses: string,
    values: unknown[],
    chosen?: readonly Chosen[],
  ): Promise<NoInfer<Pick<T, Chosen>>[]> {
    const { tableName, columns } = this.metadata(entity);
    const sql = `SELECT ${chosen ? this.quoted(chosen) : '*'} FROM ${tableName} ${clauses}`;
    const rows = await this.query<Record<string, unknown>>(sql, values);
    for (const column of columns) {
      const { type, propertyName: name } = column;
      if ((type !== 'boolean' && type !== 'simple-json') || !(name in (rows[0] ?? {}))) continue;
      for (const row of rows) {
        row[name] = this.runner.dataSource.driver.prepareHydratedValue(row[name], column);
      }
    }
    return rows as Pick<T, Chosen>[];
  }

  findBy<T extends Row, Chosen extends keyof T = keyof T>(
    entity: Type<T>,
    column: Column<T>,
    values: Id[],
    chosen?: readonly Chosen[],
  ): Promise<NoInfer<Pick<T, Chosen>>[]> {
    const where = `WHERE ${this.quoted([column])} IN`;
    return inChunks(values, (list, some) =>
      this.select(entity, `${where} ${list}`, some, chosen),
    ).then(flatten);
  }

  /** Locks in id order, so that transactions wanting the same rows queue instead of deadlocking. */
  lock<T extends Row>(entity: Type<T>, ids: Id[], lock?: Lock): Promise<T[]>;
  lock<T extends Row, Chosen extends keyof T>(
    entity: Type<T>,
    ids: Id[],
    lock: Lock,
    chosen: readonly Chosen[],
  ): Promise<Pick<T, Chosen>[]>;
  lock(
    entity: Type<Row>,
    ids: Id[],
    lock: Lock = 'wait',
    chosen?: readonly 'id'[],
  ): Promise<Row[]> {
    const where = `${this.dialect.byPrimaryKey} WHERE id IN`;
    const ending = `ORDER BY id ${this.dialect.lockClause(lock)}`;
    return inChunks(ids, (list, some) =>
      this.select(entity, `${where} ${list} ${ending}`, some, chosen),
    ).then(flatten);
  }

  /** Every row must have the same properties. `ending` follows the values. */
  async insert<T extends Row>(
    entity: Type<T>,
    rows: (T | Omit<T, 'id'>)[],
    ending = '',
  ): Promise<void> {
    if (rows.length === 0) return;
    const columns = Object.keys(rows[0] ?? {});
    const into = `INSERT INTO ${this.table(entity)} (${this.quoted(columns)})`;
    const tuple = placeholders(columns.length);
    await Promise.all(
      statementChunks(this.tuples(entity, rows, columns)).map((chunk) =>
        this.pipeline.defer(
          `${into} VALUES ${chunk.map(() => tuple).join()} ${ending}`,
          flatten(chunk),
        ),
      ),
    );
  }

  /** Returns the rows that were new. A rival's insert fails the transaction, which is then retried. */
  async insertMissing<T extends Row>(entity: Type<T>, rows: T[]): Promise<T[]> {
    const missing = new Map(rows.map((row) => [row.id, row]));
    for (const { id } of await this.findBy<Row>(entity, 'id', [...missing.keys()], ['id'])) {
      missing.delete(id);
    }
    await this.insert(entity, [...missing.values()]);
    return [...missing.values()];
  }

  /** Inserts whole rows, replacing those that have the same id. For tables with no other unique key. */
  upsert<T extends Row>(entity: Type<T>, rows: T[]): Promise<void> {
    const columns = Object.keys(rows[0] ?? {}).map((column) => this.quoted([column]));
    return this.insert(entity, rows, this.dialect.replaceOnConflict(columns));
  }

  /** Stores `columns` of rows that the caller has locked. It does not raise versions by itself. */
  async update<T extends Row, Chosen extends Column<T>>(
    entity: Type<T>,
    rows: NoInfer<Pick<T, Chosen | 'id'>>[],
    columns: Chosen[],
  ): Promise<void> {
    if (rows.length === 0) return;
    const updates = statementChunks(this.tuples(entity, rows, ['id', ...columns])).map((chunk) => {
      const ids = chunk.map(([id]) => id);
      const assignments = columns.map((column, index) =>
        assignment(
          this.quoted([column]),
          ids,
          chunk.map((tuple) => tuple[index + 1]),
        ),
      );
      return this.pipeline.defer(
        `UPDATE ${this.table(entity)} ${this.dialect.byPrimaryKey} ` +
          `SET ${assignments.map(({ sql }) => sql).join()} WHERE id IN ${placeholders(ids.length)}`,
        [...assignments.flatMap(({ values }) => values), ...ids],
      );
    });
    await Promise.all(updates);
  }

  async delete(entity: Type<Row>, ids: Id[]): Promise<void> {
    const statement = this.dialect.deleteByPrimaryKey(this.table(entity));
    await inChunks(ids, (list, some) =>
      this.pipeline.defer(`${statement} WHERE id IN ${list}`, some),
    );
  }

  private tuples(entity: Type<Row>, rows: object[], columns: string[]): unknown[][] {
    const metadata = this.metadata(entity);
    const isJson = columns.map(
      (column) => metadata.findColumnWithPropertyName(column)?.type === 'simple-json',
    );
    return rows.map((row) =>
      columns.map((column, index) => {
        const value = (row as Record<string, unknown>)[column] ?? null;
        return isJson[index] && value !== null ? JSON.stringify(value) : value;
      }),
    );
  }

  private quoted(columns: readonly PropertyKey[]): string {
    return columns.map((column) => this.runner.dataSource.driver.escape(String(column))).join();
  }

  private metadata(entity: Type<Row>): EntityMetadata {
    return this.runner.dataSource.getMetadata(entity);
  }
}

function inChunks<T>(
  values: Id[],
  query: (list: string, values: unknown[]) => Promise<T>,
): Promise<T[]> {
  const ordered = [...new Set(values)].sort((a, b) => (a < b ? -1 : 1));
  const chunks = statementChunks(ordered.map((value) => [value]));
  return Promise.all(chunks.map((it) => query(placeholders(it.length), flatten(it))));
}

function assignment(
  column: string,
  ids: unknown[],
  values: unknown[],
): { sql: string; values: unknown[] } {
  if (values.every((value) => value === values[0])) {
    return { sql: `${column} = ?`, values: [values[0]] };
  }
  return {
    sql: `${column} = CASE id ${'WHEN ? THEN ? '.repeat(ids.length)}END`,
    values: ids.flatMap((id, index) => [id, values[index]]),
  };
}
