import type { Schema } from '../service.js';
import type { Settings } from '../settings/settings.js';
import { Database } from './database.js';
import { isUpToDate, migrate } from './migrate.js';
import { mysqlAddress, type MysqlAddress } from './mysql-address.js';
import { connectMysql, withMigrationLock } from './mysql.js';
import { connectSqlite } from './sqlite.js';

async function migrateMysql(address: MysqlAddress, schema: Schema): Promise<void> {
  const migrating = await connectMysql(address, schema, 'migrating');
  await withMigrationLock(address, () => migrate(migrating)).finally(() => migrating.destroy());
}

/** Connects and applies the schema's migrations. */
export async function openDatabase(
  { databaseUrl, databaseCa, dataDir }: Pick<Settings, 'databaseUrl' | 'databaseCa' | 'dataDir'>,
  schema: Schema,
): Promise<Database> {
  if (databaseUrl) {
    const address = mysqlAddress(databaseUrl, databaseCa);
    const serving = await connectMysql(address, schema, 'serving');
    // An ordinary start takes no lock, so a replica that freezes while starting holds up no other.
    if (!(await isUpToDate(serving))) {
      await migrateMysql(address, schema).catch(async (error: unknown) => {
        await serving.destroy();
        throw error;
      });
    }
    return new Database(schema.name, serving);
  }
  const source = await connectSqlite(dataDir, schema);
  await migrate(source);
  return new Database(schema.name, source);
}

/** Opens an embedded database as it is, whichever release wrote it. */
export async function openUnmigrated(dataDir: string, schema: Schema): Promise<Database> {
  return new Database(schema.name, await connectSqlite(dataDir, schema));
}
