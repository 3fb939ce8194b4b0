import { startMariaDb } from '@catraca/local-servers';
import { createConnection } from 'mysql2/promise';
import { EntitySchema } from 'typeorm';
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

test('a replica that freezes while it is being sent rows soon loses its locks', async () => {
  const migrations = [
    creatingTables('Held1798675200000', { held: { columns: { id: COLUMN.id } } }),
  ];
  const url = server.address.replace(/catraca$/, 'catraca_held');
  const admin = await createConnection(server.address);
  await admin.query('CREATE DATABASE catraca_held').finally(() => admin.end());
  const database = await openDatabase(
    { databaseUrl: url },
    { name: 'sync', entities: [], migrations },
  );
  await database.transaction((session) => session.run("INSERT INTO sync_held VALUES ('a')"));
  const lockRow = ({ manager }) => manager.query('SELECT id FROM sync_held FOR UPDATE');

  let frozen;
  const socket = await new Promise((resolve) => {
    frozen = database.transaction(async (session) => {
      await lockRow(session);
      const { stream } = await session.manager.queryRunner.connect();
      resolve(stream.pause().setTimeout(0));
      await session.manager.query(
        "SELECT REPEAT('x', 1000000) FROM information_schema.collations LIMIT 100",
      );
    });
  });
  await expect(database.transaction(lockRow, { lock_timeout: 20 })).resolves.toEqual([{ id: 'a' }]);
  socket.destroy();
  await expect(frozen).rejects.toMatchObject({ failure: 'unavailable' });
  await database.close();
});

test('calls that are awaited together share a round trip, and the first carries BEGIN', async () => {
  const migrations = [
    creatingTables('Trips1798675200000', { trips: { columns: { id: COLUMN.id } } }),
  ];
  const entities = [
    new EntitySchema({ name: 'trips', columns: { id: { type: 'varchar', primary: true } } }),
  ];
  const database = await openDatabase(
    { databaseUrl: server.address },
    { name: 'trips', entities, migrations },
  );
  const query = jest.spyOn(Object.getPrototypeOf(database.source.createQueryRunner()), 'query');
  await database.transaction(async (session) => {
    await Promise.all([session.lock('trips', ['a']), session.findBy('trips', 'id', ['b'])]);
    await Promise.all([session.insert('trips', [{ id: 'a' }]), session.delete('trips', ['b'])]);
  });
  const trips = query.mock.calls.map(([sql]) => sql.match(/(?<=^|;)\w+/g).join(' '));
  query.mockRestore();
  await database.close();
  expect(trips).toEqual(['BEGIN SELECT SELECT', 'INSERT DELETE', 'COMMIT']);
});

test('a URL that asks for TLS does not connect to a server that has none', async () => {
  const databaseUrl = `${server.address}?ssl-mode=REQUIRED`;
  const schema = { name: 'sync', entities: [], migrations: [] };
  await expect(openDatabase({ databaseUrl }, schema)).rejects.toThrow('not support secure');
});

test('a value of the wrong type is bad data under the SQLSTATE that MySQL gives it, too', async () => {
  const schema = { name: 'signals', entities: [], migrations: [] };
  const database = await openDatabase({ databaseUrl: server.address }, schema);
  const signal = "SIGNAL SQLSTATE 'HY000' SET MYSQL_ERRNO = 1366";
  const error = await database.read((session) => session.run(signal)).catch((it) => it);
  await database.close();
  expect(error).toMatchObject({ failure: 'bad_data' });
});
