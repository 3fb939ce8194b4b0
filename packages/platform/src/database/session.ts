import type { Type } from '@nestjs/common';
import type { EntityManager, EntityMetadata, QueryRunner } from 'typeorm';
import { flatten, takeBatch } from '../collections.js';
import type { ServiceName } from '../service.js';
import type { Trace } from '../trace.js';
import { dialectOf, indexName, type Dialect, type Lock } from './dialect.js';
import { CHARACTERS_PER_TRIP, textLength, type Pipeline } from './pipeline.js';

/** Under SQLite's 32,766 parameters, and under the 1,000 at which MariaDB rewrites an IN list. */
const ROWS_PER_STATEMENT = 500;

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
 * Calls run in the order in which they were made, and an awaited call has happened. To batch calls
 * into one round trip, await them with `Promise.all`. Once one has failed, so do all that follow.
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
    return (this.createdManager ??= managerOver(this.pipeline, this.runner));
  }

  table(entity: Type<Row>): string {
    return this.metadata(entity).tableName;
  }

  /** Follows the table's name, to make a query use the index on these columns. */
  byIndex<T extends Row>(entity: Type<T>, columns: Column<T>[]): string {
    return this.dialect.byIndex(indexName(this.table(entity), columns));
  }

  /** Runs a statement and returns the number of rows it matched. */
  async run(sql: string, parameters: unknown[] = []): Promise<number> {
    return (await this.pipeline.send(sql, parameters)).affected ?? 0;
  }

  /** A transaction commits by itself. Call this only to batch the commit with the last writes. */
  async commit(): Promise<void> {
    await this.pipeline.commit();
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
    return forIds(values, (list, some) => this.select(entity, `${where} ${list}`, some, chosen));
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
    const end = `ORDER BY id ${this.dialect.lockClause(lock)}`;
    return forIds(ids, (list, some) =>
      this.select(entity, `${where} ${list} ${end}`, some, chosen),
    );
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
    await inStatements(this.tuples(entity, rows, columns), (some) =>
      this.run(`${into} VALUES ${some.map(() => tuple).join()} ${ending}`, flatten(some)),
    );
  }

  /** Returns the rows that were new. If another transaction inserts one first, this one is retried. */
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

  /** Stores `columns`, or else all, of rows that the caller has locked. It does not raise versions. */
  async update<T extends Row, Chosen extends Column<T> = Column<T>>(
    entity: Type<T>,
    rows: NoInfer<Pick<T, Chosen | 'id'>>[],
    chosen?: Chosen[],
  ): Promise<void> {
    const columns = chosen ?? this.columnsButId(entity);
    await inStatements(this.tuples(entity, rows, ['id', ...columns]), (some) => {
      const ids = some.map(([id]) => id);
      const assignments = columns.map((column, at) =>
        assignment(this.quoted([column]), some, at + 1),
      );
      return this.run(
        `UPDATE ${this.table(entity)} ${this.dialect.byPrimaryKey} ` +
          `SET ${assignments.map(({ sql }) => sql).join()} WHERE id IN ${placeholders(ids.length)}`,
        [...assignments.flatMap(({ values }) => values), ...ids],
      );
    });
  }

  async delete(entity: Type<Row>, ids: Id[]): Promise<void> {
    const statement = this.dialect.deleteByPrimaryKey(this.table(entity));
    await forIds(ids, (list, some) => this.query(`${statement} WHERE id IN ${list}`, some));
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

  private columnsButId(entity: Type<Row>): string[] {
    return this.metadata(entity).columns.flatMap((it) => (it.isPrimary ? [] : it.propertyName));
  }

  private quoted(columns: readonly PropertyKey[]): string {
    return columns.map((column) => this.runner.dataSource.driver.escape(String(column))).join();
  }

  private metadata(entity: Type<Row>): EntityMetadata {
    return this.runner.dataSource.getMetadata(entity);
  }
}

/** TypeORM's manager, whose statements take their turn among the session's own. */
function managerOver(pipeline: Pipeline, runner: QueryRunner): EntityManager {
  const query = async (sql: string, values?: unknown[], isStructured = false): Promise<unknown> => {
    const result = await pipeline.send(sql, values);
    return isStructured ? result : result.raw;
  };
  const inOrder = Object.assign(Object.create(runner) as QueryRunner, { query });
  return runner.dataSource.createEntityManager(inOrder);
}

/** Calls `send` with as many of the rows at a time as one statement can hold. */
function inStatements<T>(rows: unknown[][], send: (some: unknown[][]) => Promise<T>): Promise<T[]> {
  const sizeOf = (row: unknown[]): number =>
    Math.max(textLength(row), CHARACTERS_PER_TRIP / ROWS_PER_STATEMENT);
  const sent = [];
  while (rows.length > 0) sent.push(send(takeBatch(rows, CHARACTERS_PER_TRIP, sizeOf)));
  return Promise.all(sent);
}

/** Runs a query with an IN list for the distinct ids, in their order. */
function forIds<T>(ids: Id[], query: (list: string, ids: unknown[]) => Promise<T[]>): Promise<T[]> {
  const rows = [...new Set(ids)].sort((a, b) => (a < b ? -1 : 1)).map((id) => [id]);
  return inStatements(rows, (some) => query(placeholders(some.length), flatten(some))).then(
    flatten,
  );
}

/** Sets `column` to each row's value at `index`. A row's first value is its id. */
function assignment(
  column: string,
  rows: unknown[][],
  index: number,
): { sql: string; values: unknown[] } {
  const first = rows[0]?.[index];
  if (rows.every((row) => row[index] === first)) return { sql: `${column} = ?`, values: [first] };
  return {
    sql: `${column} = CASE id ${'WHEN ? THEN ? '.repeat(rows.length)}END`,
    values: rows.flatMap((row) => [row[0], row[index]]),
  };
}
