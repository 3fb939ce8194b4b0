import type { Schema } from '../service.js';
import type { Settings } from '../settings/settings.js';
import { Database } from './database.js';
import { migrate } from './migrate.js';
import { connectMysql, withMigrationLock } from './mysql.js';
import { connectSqlite } from './sqlite.js';

/** Connects and applies the schema's migrations. */
export async function openDatabase(
  { databaseUrl, dataDir }: Pick<Settings, 'databaseUrl' | 'dataDir'>,
  schema: Schema,
): Promise<Database> {
  const source = await (databaseUrl
    ? connectMysql(databaseUrl, schema)
    : connectSqlite(dataDir, schema));
  try {
    await (databaseUrl ? withMigrationLock(databaseUrl, () => migrate(source)) : migrate(source));
  } catch (error) {
    await source.destroy();
    throw error;
  }
  return new Database(schema.name, source);
}
