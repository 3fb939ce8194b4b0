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
  if (databaseUrl) {
    const migrating = await connectMysql(databaseUrl, schema, 'migrating');
    await withMigrationLock(databaseUrl, () => migrate(migrating)).finally(() =>
      migrating.destroy(),
    );
    return new Database(schema.name, await connectMysql(databaseUrl, schema, 'serving'));
  }
  const source = await connectSqlite(dataDir, schema);
  await migrate(source);
  return new Database(schema.name, source);
}
