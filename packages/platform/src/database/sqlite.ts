import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { DataSource } from 'typeorm';
import type { Schema } from '../service.js';
import { createDataDir } from '../settings/kept-secrets.js';
import { StartupError } from '../startup-error.js';
import { DatabaseError } from './database-error.js';
import { schemaOptions } from './migrate.js';

interface Statement {
  all(...parameters: unknown[]): unknown;
  run(...parameters: unknown[]): unknown;
}
interface Connection {
  prepare(sql: string): Statement;
  exec(sql: string): void;
}

/** libsql misreads a lone null parameter unless the parameters come as one array. */
class Driver extends (Libsql as unknown as new (file: string) => Connection) {
  override prepare(sql: string): Statement {
    const statement = super.prepare(sql);
    const all = statement.all.bind(statement);
    const run = statement.run.bind(statement);
    statement.all = (...parameters) => all(parameters);
    statement.run = (...parameters) => run(parameters);
    return statement;
  }
}

export async function connectSqlite(dataDir: string, schema: Schema): Promise<DataSource> {
  const file = join(dataDir, `${schema.name}.db`);
  createDataDir(dataDir);
  // SQLite would make the file readable by everyone.
  closeSync(openSync(file, 'a', 0o600));

  const source = new DataSource({
    ...schemaOptions(schema),
    type: 'better-sqlite3',
    driver: Driver,
    database: file,
    timeout: 1000,
    // The exclusive lock keeps a second process out, and the system frees it if this one is killed.
    prepareDatabase: (connection: Connection) =>
      connection.exec(`
        PRAGMA locking_mode = EXCLUSIVE;
        PRAGMA journal_mode = WAL;
        PRAGMA synchronous = FULL;
        PRAGMA secure_delete = FAST;
        BEGIN EXCLUSIVE; COMMIT;`),
  });
  try {
    return await source.initialize();
  } catch (error) {
    if (DatabaseError.from(error).code !== 'SQLITE_BUSY') throw error;
    throw new StartupError(
      `Another Catraca process is using ${dataDir}. Stop it, or set CATRACA_DATA_DIR.`,
    );
  }
}
