import { startMariaDb } from '@catraca/local-servers';
import { databaseSuite } from '../../test/database-suite.js';
import { COLUMN, creatingTables } from './migration.js';
import { mysqlAddress } from './mysql-address.js';
import { withMigrationLock } from './mysql.js';
import { openDatabase } from './open-database.js';

let server;
beforeAll(async () => (server = await startMariaDb()));
afterAll(() => server.dispose());

describe('on MariaDB', () => databaseSuite(() => ({ databaseUrl: server.address })));

test('a start with nothing to migrate does not wait for a replica that holds the migration lock', async () => {
  const migrations = [
    creatingTables('Idle1798675200000', { idle: { columns: { id: COLUMN.id } } }),
  ];
  const open = () =>
    openDatabase({ databaseUrl: server.address }, { name: 'analytics', entities: [], migrations });
  await (await open()).close();
  await withMigrationLock(mysqlAddress(server.address), async () => {
    const database = await open();
    expect(
      await database.read(({ manager }) => manager.query('SELECT id FROM analytics_idle')),
    ).toEqual([]);
    await database.close();
  });
});
