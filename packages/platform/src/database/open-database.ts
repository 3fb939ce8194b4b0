import type { Schema } from '../service.js';
import type { Settings } from '../settings/settings.js';
import { Database } from './database.js';
import { migrate } from './migrate.js';
import { mysqlAddress } from './mysql-address.js';
import { connectMysql, withMigrationLock } from './mysql.js';
import { connectSqlite } from './sqlite.js';

/** Connects and applies the schema's migrations. */
export async function openDatabase(
  { databaseUrl, databaseCa, dataDir }: Pick<Settings, 'databaseUrl' | 'databaseCa' | 'dataDir'>,
  schema: Schema,
): Promise<Database> {
  if (databaseUrl) {
    const address = mysqlAddress(databaseUrl, databaseCa);
    const migrating = await connectMysql(address, schema, 'migrating');
    await withMigrationLock(address, () => migrate(migrating)).finally(() => migrating.destroy());
    return new Database(schema.name, await connectMysql(address, schema, 'serving'));
  }
  const source = await connectSqlite(dataDir, schema);
  await migrate(source);
  return new Database(schema.name, source);
}
