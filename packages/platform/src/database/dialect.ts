import type { DataSource } from 'typeorm';

/** `wait` queues behind another holder of a row; `skip` leaves such rows out of the result. */
export type Lock = 'wait' | 'skip';

/** All the SQL that differs between SQLite, MariaDB and MySQL. */
export interface Dialect {
  isEmbedded: boolean;
  /** Whether several statements can be sent as one text. */
  joinsStatements: boolean;
  lockClause(lock: Lock): string;
  /** Follows a table's name. A scan of a small table would wait on rows that it does not need. */
  byPrimaryKey: string;
  byIndex(name: string): string;
  deleteByPrimaryKey(table: string): string;
  /** Turns an INSERT into one that overwrites `columns` of the row with the same id. */
  replaceOnConflict(columns: string[]): string;
  /** Turns an INSERT into one that adds to `columns` of the row with the same id, if there is one. */
  addOnConflict(columns: string[]): string;
  serialKey: string;
  /** Selects one row of switches, all of which are off on a server that takes writes. */
  readOnlySwitches: string;
  createTable(
    name: string,
    definitions: string[],
    indexes: Record<string, string>,
    isInKeyOrder?: boolean,
  ): string[];
}

const sqlite: Dialect = {
  isEmbedded: true,
  joinsStatements: false,
  // One transaction runs at a time, so it holds every row already.
  lockClause: () => '',
  byPrimaryKey: '',
  byIndex: (name) => `INDEXED BY ${name}`,
  replaceOnConflict: (columns) =>
    `ON CONFLICT (id) DO UPDATE SET ${columns.map((it) => `${it} = excluded.${it}`).join()}`,
  deleteByPrimaryKey: (table) => `DELETE FROM ${table}`,
  addOnConflict: (columns) =>
    `ON CONFLICT (id) DO UPDATE SET ${columns.map((it) => `${it} = ${it} + excluded.${it}`).join()}`,
  serialKey: 'INTEGER PRIMARY KEY AUTOINCREMENT',
  readOnlySwitches: 'SELECT 0',
  createTable: (name, definitions, indexes, isInKeyOrder) => [
    `CREATE TABLE ${name} (${definitions.join(', ')})${isInKeyOrder ? ' WITHOUT ROWID' : ''}`,
    ...Object.entries(indexes).map(([index, on]) => `CREATE INDEX ${index} ON ${name} (${on})`),
  ],
};

/** `collation` compares text byte by byte, trailing spaces included, as SQLite does. */
function mysqlWith(collation: string): Dialect {
  return {
    isEmbedded: false,
    joinsStatements: true,
    lockClause: (lock) => (lock === 'skip' ? 'FOR UPDATE SKIP LOCKED' : 'FOR UPDATE'),
    byPrimaryKey: 'FORCE INDEX (PRIMARY)',
    byIndex: (name) => `FORCE INDEX (${name})`,
    replaceOnConflict: (columns) =>
      `ON DUPLICATE KEY UPDATE ${columns.map((it) => `${it} = VALUES(${it})`).join()}`,
    deleteByPrimaryKey: (table) => `DELETE ${table} FROM ${table} FORCE INDEX (PRIMARY)`,
    addOnConflict: (columns) =>
      `ON DUPLICATE KEY UPDATE ${columns.map((it) => `${it} = ${it} + VALUES(${it})`).join()}`,
    serialKey: 'BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY',
    readOnlySwitches: 'SELECT @@global.read_only, @@global.innodb_read_only',
    // DDL commits by itself, so a migration that was killed halfway must be able to run again.
    createTable: (name, definitions, indexes) => {
      const inline = Object.entries(indexes).map(([index, on]) => `INDEX ${index} (${on})`);
      return [
        `CREATE TABLE IF NOT EXISTS ${name} (${[...definitions, ...inline].join(', ')}) ` +
          `ENGINE = InnoDB CHARACTER SET utf8mb4 COLLATE ${collation}`,
      ];
    },
  };
}

const mariadb = mysqlWith('utf8mb4_nopad_bin');
const mysql = mysqlWith('utf8mb4_0900_bin');

export function indexName(table: string, columns: string[]): string {
  return `${table}_${columns.join('_')}`;
}

export function dialectOf({ options }: DataSource): Dialect {
  if (options.type === 'better-sqlite3') return sqlite;
  return options.type === 'mariadb' ? mariadb : mysql;
}
