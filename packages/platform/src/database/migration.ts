import type { Type } from '@nestjs/common';
import type { MigrationInterface, QueryRunner } from 'typeorm';
import { dialectOf, indexName } from './dialect.js';

type Migration = Type<MigrationInterface>;
type NewIndex = { table: string; columns: string[] };
type NewColumn = { table: string; column: string; type: string };

export interface TableDefinition {
  /** SQL that every dialect takes, or `SERIAL` for a primary key that counts up. */
  columns: Record<string, string>;
  /** Each entry lists the columns of one index. */
  indexes?: string[][];
  /** Has SQLite store the rows in the order of their ids, as MySQL always does, so that a range reads fast. */
  isInKeyOrder?: boolean;
}

export const COLUMN = {
  id: 'VARCHAR(64) NOT NULL PRIMARY KEY',
  reference: 'VARCHAR(64) NOT NULL',
  /** Epoch milliseconds, which no session time zone can shift. */
  time: 'BIGINT NOT NULL',
  version: 'INT NOT NULL',
};

function prefixed(runner: QueryRunner, table: string): string {
  return `${runner.dataSource.options.entityPrefix}${table}`;
}

async function createTable(
  runner: QueryRunner,
  name: string,
  { columns, indexes = [], isInKeyOrder }: TableDefinition,
): Promise<void> {
  const dialect = dialectOf(runner.dataSource);
  const quoted = (column: string): string => runner.dataSource.driver.escape(column);
  const definitions = Object.entries(columns).map(
    ([column, type]) => `${quoted(column)} ${type === 'SERIAL' ? dialect.serialKey : type}`,
  );
  const named = indexes.map((on) => [indexName(name, on), on.map(quoted).join()] as const);
  const statements = dialect.createTable(
    name,
    definitions,
    Object.fromEntries(named),
    isInKeyOrder,
  );
  for (const statement of statements) await runner.query(statement);
}

/**
 * TypeORM orders migrations by the timestamp that ends `name`. On MySQL each change of a table commits
 * by itself, so `up` must be able to run again after it was killed half way.
 */
export function migration(name: string, up: (runner: QueryRunner) => Promise<void>): Migration {
  return class implements MigrationInterface {
    readonly name = name;
    readonly up = up;
    readonly down = (): Promise<void> => Promise.reject(new Error('Migrations are never undone.'));
  };
}

export function creatingTables(name: string, tables: Record<string, TableDefinition>): Migration {
  return migration(name, async (runner) => {
    for (const [table, definition] of Object.entries(tables)) {
      await createTable(runner, prefixed(runner, table), definition);
    }
  });
}

export function addingIndex(name: string, { table, columns }: NewIndex): Migration {
  return migration(name, async (runner) => {
    const on = prefixed(runner, table);
    const index = indexName(on, columns);
    if ((await runner.getTable(on))?.indices.some((it) => it.name === index)) return;
    await runner.query(`CREATE INDEX ${index} ON ${on} (${columns.join()})`);
  });
}

/** The column must allow nulls or have a default. */
export function addingColumn(name: string, { table, column, type }: NewColumn): Migration {
  return migration(name, async (runner) => {
    if (await runner.hasColumn(prefixed(runner, table), column)) return;
    await runner.query(`ALTER TABLE ${prefixed(runner, table)} ADD COLUMN ${column} ${type}`);
  });
}

export function renamingColumn(
  name: string,
  { table, column, to }: Record<'table' | 'column' | 'to', string>,
): Migration {
  return migration(name, async (runner) => {
    if (await runner.hasColumn(prefixed(runner, table), to)) return;
    await runner.query(`ALTER TABLE ${prefixed(runner, table)} RENAME COLUMN ${column} TO ${to}`);
  });
}
