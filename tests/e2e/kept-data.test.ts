import { execFileSync } from 'node:child_process';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { foundInFiles } from './privacy/support.js';
import { earlierIfood, startEarlierIfood } from './releases/earlier-ifood.suite.js';
import { EARLIER_STUDENTS, earlierStudents } from './releases/earlier-students.suite.js';
import { earlierTokenRows, earlierTokens } from './releases/earlier-tokens.suite.js';
import { earlierVisits, FORGOTTEN_VISIT } from './releases/earlier-visits.suite.js';
import { Installation } from './releases/installation.js';
import { readJson, releases, RELEASES_FOLDER } from './releases/releases.js';
import { isCluster } from './support/deployment.js';
import { runSql } from './support/dumps.js';
import { eventually } from './support/eventually.js';
import { connectTo } from './support/servers.js';
import { readFeed } from './sync/changes.suite.js';

const size = isCluster ? 'mysql' : 'embedded';
const SHIFT_CLOCK = pathToFileURL(join(import.meta.dirname, 'releases/shift-clock.js'));

const READ_PROJECT = [
  "INSERT INTO sync_projects (id, name, documents, characters) VALUES ('silva', 'Silva', 0, 0)",
  "UPDATE sync_jobs SET project = 'Silva' WHERE connection = 'orders'",
];

/** The dumps are MariaDB's. On MySQL, a release gave its tables that server's like collation. */
async function loadDump(file, databaseUrl) {
  const dump = await readFile(file, 'utf8');
  const connection = await connectTo(databaseUrl, { multipleStatements: true });
  await connection
    .query(process.env.TEST_MYSQLD ? dump.replaceAll('_nopad_bin', '_0900_bin') : dump)
    .finally(() => connection.end());
}

async function unpack(folder, { databaseUrl, dataDir }) {
  if (databaseUrl) return loadDump(join(folder, 'mysql.sql'), databaseUrl);
  await mkdir(dataDir);
  for (const name of await readdir(join(folder, 'embedded'))) {
    const bytes = gunzipSync(await readFile(join(folder, 'embedded', name)));
    await writeFile(join(dataDir, basename(name, '.gz')), bytes);
  }
}

describe.each(releases())(`the ${size} data that %s left when it was killed`, (version) => {
  const facts = readJson(RELEASES_FOLDER, version, 'facts.json')[size];
  const installation = new Installation(size);
  let api;

  beforeAll(async () => {
    // Or in time its visits would lapse and its receipts be pruned. A cluster keeps the database's time.
    const now = facts.writtenAt + 60_000;
    await installation.prepare([`--init-connect=SET timestamp = ${now / 1000}`]);
    await unpack(join(RELEASES_FOLDER, version), installation);
    Object.assign(installation.process.env, {
      NODE_OPTIONS: `--import=${SHIFT_CLOCK}`,
      CLOCK_SHIFT_MS: String(now - Date.now()),
    });
    await installation.process.start();
    api = installation.api;
  });
  afterAll(() => installation.dispose());

  test('reads as it did', async () => {
    for (const [path, body] of Object.entries(facts.reads)) {
      expect({ [path]: await api.read(path) }).toMatchObject({ [path]: body });
    }
    expect(await api.lines('/connections/roster/records')).toMatchObject(facts.records);
  });

  test('has its records in the change feed', async () => {
    expect((await readFeed(api, 'roster', '', 1)).items).toMatchObject(facts.records);
  });

  test('marks no deletions on its connections unasked', async () => {
    const choices = (await api.all('/connections')).map(({ trackDeletions }) => trackDeletions);
    expect([...new Set(choices)]).toEqual([false]);
  });

  test('sends the events that were waiting', async () => {
    await api.expectRoom(facts.room, 2, 4);
  });

  test('honours its tokens, revocations, receipts, badges, seats and erasures', async () => {
    const kiosk = api.as(facts.kiosk);
    expect(await kiosk.ok('POST', '/checkin', facts.scan)).toEqual(facts.reply);
    expect((await api.as(facts.revoked).get('/rooms')).status).toBe(401);

    const badge = { identificationMethod: 'QR_CODE', identificationValue: facts.badge };
    const enter = () => kiosk.post('/checkin', { roomId: facts.room.id, ...badge });
    expect((await enter()).body.reason).toBe('capacity_exceeded');
    expect((await kiosk.checkOut({ matricula: '12345' })).status).toBe(200);
    const { status, body } = await enter();
    expect(status).toBe(201);
    expect(Date.parse(body.timestamp) - facts.writtenAt).toBeLessThan(300_000);
    await api.expectRoom(facts.room, 2, 5);
    expect((await api.post('/students', { matricula: 'erased', name: 'Back' })).status).toBe(409);
  });

  if (version !== '0.1.0') {
    test("honours its sign-in link, and has its fiscal records and its job's trace", async () => {
      expect(await api.as(facts.link).ok('POST', '/sign-in')).toMatchObject({ name: 'Library' });
      expect(await api.lines('/connections/fiscal/records')).toMatchObject(facts.fiscalRecords);
      expect(await api.status(facts.job)).toMatchObject({ traceId: facts.traceId });
    });
  }

  test('finishes its job with the stored secret, and repeats only the calls in flight', async () => {
    expect(await api.jobEnds(facts.job)).toMatchObject({
      status: 'completed',
      records: { created: 4 },
    });
    expect(installation.calls.sort()).toEqual(['c', 'd']);
    expect((await api.runJob('orders')).records).toMatchObject({ created: 0, unchanged: 4 });
  });

  if (!isCluster) {
    test('an erasure takes a student out of the bytes that it wrote', async () => {
      const traces = ['João 李', '52998224725', '0012345'];
      expect(await foundInFiles(installation.dataDir, traces)).not.toEqual([]);
      await api.ok('POST', `/students/${facts.reply.student.id}/erase`);
      await eventually(async () =>
        expect(await foundInFiles(installation.dataDir, traces)).toEqual([]),
      );
    });
  }
});

describe(`the ${size} students, visits and shops of an earlier release`, () => {
  const installation = new Installation(size);
  let shops;
  beforeAll(async () => {
    shops = await startEarlierIfood();
    await installation.prepare();
    await unpack(join(RELEASES_FOLDER, '0.2.0'), installation);
    const { databaseUrl, dataDir } = installation;
    for (const [service, statements] of [
      ['checkin', [...EARLIER_STUDENTS, ...earlierTokenRows(size)]],
      ['analytics', FORGOTTEN_VISIT],
      ['sync', [...shops.statements, ...READ_PROJECT]],
    ]) {
      const sql = statements.join(';');
      if (databaseUrl) await runSql(databaseUrl, sql, ['--default-character-set=utf8mb4']);
      else {
        const script = "new (require('libsql'))(process.argv[1]).exec(process.argv[2])";
        const args = ['-e', script, join(dataDir, `${service}.db`), sql];
        execFileSync(process.execPath, args, { cwd: import.meta.dirname });
      }
    }
    await installation.process.start();
  });
  afterAll(() => Promise.all([installation.dispose(), shops.ifood.close()]));

  test('a project belongs to the connections whose jobs had read it', async () => {
    const operator = await installation.api.issue('operator', { connections: ['orders'] });
    expect(await operator.all('/projects')).toMatchObject([{ name: 'Silva' }]);
    expect(await installation.api.all('/projects')).toMatchObject([
      { name: 'case', connections: [] },
      { name: 'Silva', connections: ['orders'] },
    ]);
  });

  earlierTokens(installation);
  earlierStudents(installation);
  earlierVisits(installation);
  earlierIfood(installation, () => shops.ifood);
});
