import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { freePort, scratchFolder } from '@catraca/local-servers';
import { RELEASES_FOLDER } from './releases/releases.js';
import { Api } from './support/api.js';
import { CatracaProcess, runCatraca, spawnCatraca } from './support/catraca-process.js';
import { eventually } from './support/eventually.js';
import { provider } from './support/provider.js';
import { connectTo, startServers } from './support/servers.js';

let folder, servers, mysql, embedded, cluster, api;

const inData = (name = '') => join(folder, 'data', name);
const kept = async (name) => (await readFile(inData(name), 'utf8')).trim();
const run = (args, env = {}) => runCatraca(args, { ...cluster.env, ...env }, folder);

async function expectRefusal(args, env, message) {
  expect(await run(args, env)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
}

async function digestsOfData() {
  const digests = {};
  for (const name of await readdir(inData())) {
    digests[name] = createHash('sha256')
      .update(await readFile(inData(name)))
      .digest('hex');
  }
  return digests;
}

beforeAll(async () => {
  [folder, servers] = await Promise.all([scratchFolder('move'), startServers()]);
  mysql = await connectTo(servers.env.DATABASE_URL);
  const env = { PORT: String(await freePort()), CATRACA_DATA_DIR: inData() };
  embedded = new CatracaProcess(undefined, env);
  await embedded.start();
  const secrets = {
    CATRACA_SECRET: await kept('secret'),
    CATRACA_ADMIN_TOKEN: await kept('admin-token'),
  };
  cluster = new CatracaProcess(undefined, { ...env, ...servers.env, ...secrets });
  api = new Api(() => embedded.url, secrets.CATRACA_ADMIN_TOKEN);
});

afterAll(async () => {
  await Promise.all([embedded.kill(), cluster.kill(), mysql.end()]);
  await servers.dispose();
  await rm(folder, { recursive: true });
});

test('a campus moves to MySQL whole, though the first try is killed, and is never served in part', async () => {
  const source = await provider(({ account }) =>
    Array.from({ length: 1200 }, (_, n) => ({
      id: `${account}${n}`,
      text: `é😀 '?\\ ${n} `.repeat(200),
    })),
  );
  const limits = [{ kind: 'rolling', limit: 2, window: '1h' }];
  const connection = await api.connect(source.connection({ limits, secrets: { token: 'dummy' } }));
  const job = await api.startJob(connection);
  const ended = await api.jobEnds(job);
  const records = await api.results(job);
  expect(records).toHaveLength(1200);
  const [room, students, staff, fired] = await Promise.all([
    api.room(),
    api.students(2),
    api.issue('staff'),
    api.issue('staff'),
  ]);
  const badgeRoute = `/students/${students[0].id}/badge`;
  const badge = await api.ok('POST', badgeRoute);
  await api.delete(`/tokens/${fired.id}`);
  await expectRefusal(['move'], {}, 'Another Catraca process is using');
  const entry = await api.checkIn(room, students[0], { idempotencyKey: 'once' });
  await embedded.kill();
  const before = await digestsOfData();

  // Starting afresh is allowed, and a server that was only started leaves no data.
  const afresh = new CatracaProcess(undefined, {
    ...cluster.env,
    CATRACA_DATA_DIR: join(folder, 'other'),
  });
  await afresh.start();
  await afresh.stop();
  await expectRefusal(['start'], {}, 'run "catraca move".\n  To start afresh:');
  await expectRefusal(
    ['move'],
    { CATRACA_SECRET: 'x'.repeat(32) },
    'CATRACA_SECRET is not the secret in',
  );

  await mysql.query('LOCK TABLES sync_records READ');
  const first = spawnCatraca(['move'], cluster.env);
  await eventually(() => expect(first.output.stderr).toContain('Copying sync_records'));
  first.child.kill('SIGKILL');
  await first.ended;
  await mysql.query('UNLOCK TABLES');
  await expectRefusal(['start'], { CATRACA_DATA_DIR: 'other' }, 'has not finished');

  expect(await run(['move'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Moved and verified'),
  });
  expect(await digestsOfData()).toEqual(before);
  await mysql.query('UPDATE checkin_rooms SET capacity = capacity + 1');
  await expectRefusal(['move'], {}, 'checkin_rooms differs');
  await mysql.query('UPDATE checkin_rooms SET capacity = capacity - 1');
  await expectRefusal(
    ['start'],
    { CATRACA_SECRET: 'x'.repeat(32) },
    'not the secret of the data that was moved',
  );

  await cluster.start();
  expect((await staff.get('/rooms')).status).toBe(200);
  expect((await fired.get('/rooms')).status).toBe(401);
  expect(await api.read(badgeRoute)).toEqual(badge);
  expect((await api.checkIn(room, students[0], { idempotencyKey: 'once' })).body).toEqual(
    entry.body,
  );
  expect((await api.checkIn(room, students[1])).status).toBe(201);
  await api.expectRoom(room, 2, 2);
  expect(await api.status(job)).toEqual(ended);
  expect(await api.results(job)).toEqual(records);

  // One call of the two was left.
  expect((await api.runJob(connection)).status).toBe('completed');
  await api.jobReaches(await api.startJob(connection), { waiting: { reason: 'quota' } });
  expect(source.calls.map(({ headers }) => headers.authorization)).toEqual([
    'Bearer dummy',
    'Bearer dummy',
  ]);
  await expectRefusal(['move'], {}, 'holds data already');
}, 240_000);

test("the first release's data moves, and stays that release's", async () => {
  await cluster.kill();
  const { database } = mysql.config;
  await mysql.query('DROP DATABASE ??', [database]);
  await mysql.query('CREATE DATABASE ??', [database]);
  await rm(inData(), { recursive: true });
  await mkdir(inData());
  const release = join(RELEASES_FOLDER, '0.1.0', 'embedded');
  for (const name of await readdir(release)) {
    await writeFile(inData(basename(name, '.gz')), gunzipSync(await readFile(join(release, name))));
  }
  const before = await digestsOfData();

  await expectRefusal(['move'], { CATRACA_SECRET: '' }, "Set the embedded server's CATRACA_SECRET");
  expect(await run(['move'])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('Verified checkin_visits'),
  });
  expect(await digestsOfData()).toEqual(before);
});
