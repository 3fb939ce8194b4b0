import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runProgram, scratchFolder, startPostgres } from '@catraca/local-servers';
import { whileDown } from './campus/support.js';
import { inConsole } from './destinations/console.suite.js';
import { kills } from './destinations/kills.suite.js';
import { retentionAndRestore } from './destinations/retention-and-restore.suite.js';
import { settings } from './destinations/settings.suite.js';
import { mirror, pathOf, reaches, sql } from './destinations/support.js';
import { tables } from './destinations/tables.suite.js';
import { values } from './destinations/values.suite.js';
import { useCatraca } from './support/deployment.js';
import { eventually } from './support/eventually.js';
import { oneItem, provider } from './support/provider.js';

const MAKE_CERTIFICATE =
  'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=db -addext subjectAltName=IP:127.0.0.1 -keyout key -out cert';

let folder, postgres;
beforeAll(async () => {
  folder = await scratchFolder('certificate');
  await runProgram('openssl', MAKE_CERTIFICATE.split(' '), { cwd: folder });
  postgres = await startPostgres({ cert: join(folder, 'cert'), key: join(folder, 'key') });
});
afterAll(() => Promise.all([postgres.dispose(), rm(folder, { recursive: true })]));
const catraca = useCatraca();
const { api } = catraca;

describe('values', () => values(catraca, () => postgres.address));
describe('tables', () => tables(catraca, () => postgres.address));
describe('settings', () => settings(catraca, () => postgres));
describe('in the console', () => inConsole(catraca, () => postgres.address));
describe('kills', () => kills(catraca, () => postgres.address));

test("TLS goes by the user's authority, and checks the server's name unless told not to", async () => {
  const certificateAuthority = await readFile(join(folder, 'cert'), 'utf8');
  const shop = await mirror(catraca, postgres.address, 'secured', { certificateAuthority });
  expect((await shop.pull([{ id: 1 }])).url).toMatch(/\?sslmode=verify-full$/);
  const overTls = 'SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()';
  await sql(
    postgres.address,
    `CREATE FUNCTION over_tls() RETURNS boolean LANGUAGE sql AS '${overTls}'`,
    'ALTER TABLE secured_orders ADD encrypted boolean DEFAULT over_tls()',
  );
  await shop.pull([{ id: 1 }, { id: 2 }]);
  expect(await shop.rows('encrypted')).toEqual([{ encrypted: 'f' }, { encrypted: 't' }]);

  const byName = (query) => ({
    url: postgres.address.replace('127.0.0.1', 'localhost') + query,
    certificateAuthority,
  });
  const misnamed = await api.send('PUT', pathOf('secured'), byName(''));
  expect(misnamed.body.code).toBe('destination_certificate');
  await api.ok('PUT', pathOf('secured'), byName('?sslmode=verify-ca'));
});

test('a file sets a destination, in a schema in which its user may create tables', async () => {
  await sql(
    postgres.address,
    "CREATE ROLE loader LOGIN PASSWORD 'dummy/#@'",
    'CREATE SCHEMA "Raw"',
  );
  const url = `postgres://loader@${new URL(postgres.address).host}/postgres?schema=Raw`;
  const connection = (await provider(oneItem)).connection({ name: 'filed' });
  async function apply(fields, ...options) {
    await writeFile(join(folder, 'a.json'), JSON.stringify({ ...connection, ...fields }));
    return catraca.cli('sync', ['connection', 'apply', join(folder, 'a.json'), ...options], {
      DB: 'dummy/#@',
    });
  }
  const destination = { url, password: '${DB}' };
  expect(await apply({ destination })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('permission denied for schema Raw'),
  });
  await sql(postgres.address, 'GRANT USAGE, CREATE ON SCHEMA "Raw" TO loader');
  expect((await apply({ destination })).code).toBe(0);
  await apply({});
  await api.runJob('filed');
  const [{ name }] = (await reaches(api, 'filed')).tables;
  expect(await sql(postgres.address, `SELECT _key FROM "Raw".${name}`)).toHaveLength(1);

  const tables = () =>
    sql(postgres.address, "SELECT tablename FROM pg_tables WHERE schemaname = 'Raw'");
  expect((await apply({ destination: null })).stdout).toContain('are left as they are');
  expect([(await api.get(pathOf('filed'))).status, (await tables()).length]).toEqual([404, 2]);

  await apply({ destination });
  await reaches(api, 'filed');
  await sql(postgres.address, `CREATE VIEW mine AS SELECT _key FROM "Raw".${name}`);
  expect(await apply({ destination: null }, '--drop-tables')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/view mine depends on .* Drop that first/),
  });
  await reaches(api, 'filed');
  await sql(postgres.address, 'DROP VIEW mine');
  expect((await apply({}, '--drop-tables')).stderr).toContain('write "destination: null"');
  expect((await apply({ destination: null }, '--drop-tables')).stdout).toContain('were dropped');
  expect([(await api.get(pathOf('filed'))).status, await tables()]).toEqual([404, []]);
});

test('after sync is restored, the tables go back to what it holds, and on from there', async () => {
  const shop = await mirror(catraca, postgres.address, 'restored');
  const [data, copy] = [join(catraca.folder, 'data'), join(catraca.folder, 'copy')];
  const kept = [1, 2, 3].map((id) => ({ id, name: 'old' }));
  await shop.pull(kept);
  await whileDown(catraca, ['sync'], () => cp(data, copy, { recursive: true }));
  await shop.pull([...kept.with(0, { id: 1, name: 'lost' }), { id: 4, name: 'lost' }]);
  await whileDown(catraca, ['sync'], async () => {
    const stored = await readFile(join(data, 'sync.db'), 'latin1');
    expect(stored).toContain(new URL(postgres.address).host);
    expect(stored).not.toContain(new URL(postgres.address).password);
    await rm(data, { recursive: true });
    await cp(copy, data, { recursive: true });
  });
  const old = { name: 'old' };
  await eventually(async () => expect(await shop.rows('name')).toEqual([old, old, old]));
  await shop.pull([...kept, { id: 4, name: 'new' }]);
  expect(await shop.rows('name')).toEqual([old, old, old, { name: 'new' }]);
});

describe('retention and restore', () => retentionAndRestore(catraca, () => postgres.address));
