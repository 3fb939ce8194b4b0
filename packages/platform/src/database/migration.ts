import type { Type } from '@nestjs/common';
import type { MigrationInterface, QueryRunner } from 'typeorm';
import { dialectOf, indexName } from './dialect.js';

export interface TableDefinition {
  /** SQL that every dialect takes, or `SERIAL` for a primary key that counts up. */
  columns: Record<string, string>;
  /** Each entry lists the columns of one index. */
  indexes?: string[][];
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
  { columns, indexes = [] }: TableDefinition,
): Promise<void> {
  const dialect = dialectOf(runner.dataSource);
  const quoted = (column: string): string => runner.dataSource.driver.escape(column);
  const definitions = Object.entries(columns).map(
    ([column, type]) => `${quoted(column)} ${type === 'SERIAL' ? dialect.serialKey : type}`,
  );
  const named = indexes.map((on) => [indexName(name, on), on.map(quoted).join()] as const);
  for (const statement of dialect.createTable(name, definitions, Object.fromEntries(named))) {
    await runner.query(statement);
  }
}

/** A migration that creates tables. TypeORM orders migrations by the timestamp that ends `name`. */
export function creatingTables(
  name: string,
  tables: Record<string, TableDefinition>,
): Type<MigrationInterface> {
  return class implements MigrationInterface {
    readonly name = name;

    async up(runner: QueryRunner): Promise<void> {
      for (const [table, definition] of Object.entries(tables)) {
        await createTable(runner, prefixed(runner, table), definition);
      }
    }

    async down(runner: QueryRunner): Promise<void> {
      for (const table of Object.keys(tables)) {
        await runner.query(`DROP TABLE ${prefixed(runner, table)}`);
      }
    }
  };
}

export function addingIndex(
  name: string,
  { table, columns }: { table: string; columns: string[] },
): Type<MigrationInterface> {
  return class implements MigrationInterface {
    readonly name = name;

    async up(runner: QueryRunner): Promise<void> {
      const on = prefixed(runner, table);
      const index = indexName(on, columns);
      // On MySQL it may have been made by a run that was killed before it could record that.
      if ((await runner.getTable(on))?.indices.some((it) => it.name === index)) return;
      await runner.query(`CREATE INDEX ${index} ON ${on} (${columns.join()})`);
    }

    async down(runner: QueryRunner): Promise<void> {
      const on = prefixed(runner, table);
      await runner.dropIndex(on, indexName(on, columns));
    }
  };
}

/** A migration that adds a column, which must allow nulls or have a default. */
export function addingColumn(
  name: string,
  { table, column, type }: Record<'table' | 'column' | 'type', string>,
): Type<MigrationInterface> {
  return class implements MigrationInterface {
    readonly name = name;

    async up(runner: QueryRunner): Promise<void> {
      // On MySQL it may have been added by a run that was killed before it could record that.
      if (await runner.hasColumn(prefixed(runner, table), column)) return;
      await runner.query(`ALTER TABLE ${prefixed(runner, table)} ADD COLUMN ${column} ${type}`);
    }

    async down(runner: QueryRunner): Promise<void> {
      await runner.query(`ALTER TABLE ${prefixed(runner, table)} DROP COLUMN ${column}`);
    }
  };
}
