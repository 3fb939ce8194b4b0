import { createHash } from 'node:crypto';
import { appendFile, cp, mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runCatraca } from './support/catraca-process.js';
import { useCatraca } from './support/deployment.js';
import { eventually, tally, times } from './support/eventually.js';
import { oneItem, provider } from './support/provider.js';

const catraca = useCatraca();
const { api } = catraca;
const server = () => catraca.processes[0];
const inFolder = (...path) => join(catraca.folder, ...path);
const run = (args, env = {}) => runCatraca(args, { ...server().env, ...env }, catraca.folder);

async function expectRefusal(args, env, message) {
  expect(await run(args, env)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
}

test('a hold keeps the files still while the doors go on, and ends only if it held', async () => {
  const digests = () =>
    times(3, async (n) => {
      const file = inFolder('data', `${['checkin', 'sync', 'analytics'][n]}.db`);
      return createHash('sha256')
        .update(await readFile(file))
        .digest('hex');
    });
  const logBytes = async () => (await stat(inFolder('data', 'checkin.db-wal'))).size;
  const [room, student] = await Promise.all([api.room(), api.student()]);
  const overtaken = await api.ok('POST', '/backup/holds');
  const { id } = await api.ok('POST', '/backup/holds');
  const held = await digests();
  // Past the 4 MB at which SQLite would write to the main file.
  await eventually(
    async () => {
      expect((await api.checkIn(room, student)).status).toBe(201);
      await api.checkOut(student);
      expect(await logBytes()).toBeGreaterThan(5e6);
    },
    undefined,
    0,
  );
  expect(await digests()).toEqual(held);

  expect((await api.delete(`/backup/holds/${overtaken.id}`)).status).toBe(404);
  expect((await api.post(`/backup/holds/${id}/renew`)).status).toBe(204);
  expect((await api.delete(`/backup/holds/${id}`)).status).toBe(204);
  await api.student();
  expect(await digests()).not.toEqual(held);
  expect((await (await api.issue('staff')).post('/backup/holds')).status).toBe(403);
});

test('a backup taken in a rush restores to one moment, with no quota fresh and no token back', async () => {
  const source = await provider(oneItem);
  const limits = [{ kind: 'rolling', limit: 3, window: '1h' }];
  const connection = await api.connect(source.connection({ limits, secrets: { token: 'dummy' } }));
  await api.runJob(connection);
  const [room, students, kept, fired] = await Promise.all([
    api.room(),
    api.students(4),
    api.issue('staff'),
    api.issue('staff'),
  ]);
  const badgeRoute = `/students/${students[0].id}/badge`;
  await api.ok('POST', badgeRoute);

  const entries = [];
  let isRushing = true;
  const rush = students.map(async (student) => {
    while (isRushing && entries.length < 2000) {
      entries.push(await api.checkIn(room, student));
      await api.checkOut(student);
    }
  });
  await eventually(() => expect(entries.length).toBeGreaterThan(8));
  const acknowledged = entries.map(({ body }) => body.checkInId);
  const taken = await run(['backup', 'copy']).finally(() => (isRushing = false));
  await Promise.all(rush);
  expect(taken).toMatchObject({ code: 0, stderr: '' });
  expect(tally(entries)).toEqual({ 201: entries.length });
  for (const name of ['', 'secret', 'checkin.sqlite']) {
    expect((await stat(inFolder('copy', name))).mode & 0o077).toBe(0);
  }

  await api.delete(`/tokens/${fired.id}`);
  await api.delete(badgeRoute);
  await api.post(`/students/${students[1].id}/erase`);
  await api.runJob(connection);
  const later = await api.room();
  await expectRefusal(['restore', 'copy'], {}, 'Another Catraca process is using');
  await server().kill();
  const { code, stdout } = await run(['restore', 'copy']);
  expect(code).toBe(0);
  expect(stdout).toContain('tokens 1, badges that had changed 1');
  expect(stdout).toContain(`/students/${students[1].id}/erase`);
  await server().start();

  const visits = (
    await Promise.all(students.map(({ id }) => api.all(`/checkin/history/${id}`)))
  ).flat();
  expect(visits.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
  await api.expectRoom(room, visits.filter((it) => !it.checkedOutAt).length, visits.length);
  expect((await api.get(`/rooms/${later.id}`)).status).toBe(404);
  expect((await kept.get('/rooms')).status).toBe(200);
  expect((await fired.get('/rooms')).status).toBe(401);
  expect((await api.get(badgeRoute)).status).toBe(404);

  const job = await api.startJob(connection);
  await api.jobReaches(job, { waiting: { reason: 'quota_unknown' } });
  expect(await catraca.metric('sync', 'sync_jobs', { connection, state: 'quota_unknown' })).toBe(1);
  expect(source.calls).toHaveLength(2);
  await api.ok('POST', '/quotas/lift');
  expect((await api.jobEnds(job)).status).toBe('completed');
  expect(source.calls[2].headers.authorization).toBe('Bearer dummy');
});

test('a backup of a stopped server restores on a new machine, and says which tokens to check', async () => {
  const [room, staff] = await Promise.all([api.room(), api.issue('staff')]);
  await expectRefusal(
    ['backup', 'cold'],
    { CATRACA_SECRET: 'x'.repeat(32) },
    'another CATRACA_SECRET',
  );
  await server().kill();
  expect(await run(['backup', 'cold'])).toMatchObject({ code: 0, stderr: '' });

  await rm(inFolder('data'), { recursive: true });
  await mkdir(inFolder('data', 'restoring'), { recursive: true });
  await writeFile(inFolder('data', 'checkin.db'), 'What a failing disk left. '.repeat(100));
  await expectRefusal(['start'], {}, 'did not finish');
  server().env.CATRACA_SECRET = '';
  const { stdout } = await run(['restore', 'cold']);
  expect(stdout).toContain('revoked after the backup works again');
  expect(stdout).toContain(`${staff.id} staff`);
  await server().start();
  expect(await staff.read(`/rooms/${room.id}`)).toEqual(room);
});

test('what cannot be backed up or restored is refused, and changes nothing', async () => {
  await cp(inFolder('cold'), inFolder('damaged'), { recursive: true });
  await appendFile(inFolder('damaged', 'sync.sqlite'), 'x');
  const before = [await readdir(inFolder()), await readdir(inFolder('data'))];
  await expectRefusal(['restore', 'damaged'], {}, 'sync.sqlite is missing or has changed');
  await expectRefusal(['restore', 'data'], {}, 'is not a backup');
  await expectRefusal(['restore', 'cold'], { CATRACA_SECRET: 'x'.repeat(32) }, "not the backup's");
  await expectRefusal(['backup', 'cold'], {}, 'exists. Name a new folder');
  await expectRefusal(['backup', 'new'], { CATRACA_DATA_DIR: 'typo' }, 'There is no data in');
  await expectRefusal(
    ['backup', 'new'],
    { DATABASE_URL: 'mysql://127.0.0.1:1/x' },
    'use mysqldump',
  );
  expect([await readdir(inFolder()), await readdir(inFolder('data'))]).toEqual(before);
});

test('data from a newer release is refused', async () => {
  await server().kill();
  const sql = 'INSERT INTO analytics_migrations (timestamp, name) VALUES (?, ?)';
  await catraca.sql('analytics', sql, [9999999999999, 'Later9999999999999']);
  await expectRefusal(['start'], {}, 'written by a newer Catraca (migration Later');
});
