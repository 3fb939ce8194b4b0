import { createHash } from 'node:crypto';
import {
  appendFile,
  cp,
  mkdir,
  readdir,
  readFile,
  rename,
  rm,
  stat,
  writeFile,
} from 'node:fs/promises';
import { join } from 'node:path';
import { atRiskIn, DAY, mark, openClass, statusesOf } from './attendance/support.js';
import { foundInFiles } from './privacy/support.js';
import { runCatraca } from './support/catraca-process.js';
import { enrol as enrolIn, enrolledIn } from './enrolments/support.js';
import { useCatraca } from './support/deployment.js';
import { eventually, tally, times } from './support/eventually.js';
import { oneItem, provider } from './support/provider.js';
import { addClass, editMeeting, meetingsOf } from './timetable/support.js';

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
  const [room, students, erased, kept, fired] = await Promise.all([
    api.room(),
    api.students(4),
    api.student(),
    api.issue('staff'),
    api.issue('staff'),
  ]);
  const badgeRoute = `/students/${students[0].id}/badge`;
  await api.ok('POST', badgeRoute);

  const [deleted, lifted] = await api.students(2);
  const otherRoom = await api.room();
  await api.checkIn(otherRoom, deleted);
  await api.checkOut(deleted);
  await api.ok('DELETE', `/students/${deleted.id}`);
  await api.ok('POST', `/students/${lifted.id}/erase`);
  const link = api.as((await api.ok('POST', '/sign-in-links', { role: 'viewer' })).code);
  const lesson = (day) => [`2080-03-${day}T11:00:00Z`, `2080-03-${day}T13:00:00Z`];
  const taught = await addClass(api, otherRoom, [lesson('04'), lesson('05'), lesson('06')], {
    teachers: ['rui'],
  });
  await enrolIn(api, taught, [students[0]]);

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
  await api.patch(`/classes/${taught.code}`, 1, { teachers: ['lia'] });
  const laterClass = `class,room,schedule,date,teacher\nLATER1,,8h-10h,2080-03-04,rui;eva`;
  await api.ok('POST', '/timetable/import', laterClass);
  await api.patch('/classes/LATER1', 1, { teachers: ['eva'] });
  await editMeeting(api, taught.meetings[0], { cancelled: true });
  const [startsAt, endsAt] = lesson('07');
  await api.ok('POST', '/meetings', {
    class: taught.code,
    startsAt,
    endsAt,
    roomIds: [otherRoom.id],
  });
  await api.ok('DELETE', `/classes/${taught.code}/enrolments/${students[0].id}`);
  await api.ok('POST', `/classes/${taught.code}/enrolments`, { studentId: students[1].id });
  await api.ok('POST', '/closures', { from: '2080-03-05', to: '2080-03-05', reason: 'Strike' });
  const [later, newcomer, passer] = await Promise.all([api.room(), api.student(), api.student()]);
  for (const { id } of [erased, deleted, passer]) await api.ok('POST', `/students/${id}/erase`);
  await api.ok('POST', `/erasures/${lifted.id}/lift`);
  const erasures = await api.all('/erasures');
  const signedIn = await link.ok('POST', '/sign-in');
  const orphans = [
    await api.issue('kiosk', { roomId: later.id }),
    await api.issue('student', { studentId: newcomer.id }),
  ];
  await api.runJob(connection);
  await expectRefusal(['restore', 'copy'], {}, 'Another Catraca process is using');
  await server().kill();
  const { code, stdout } = await run(['restore', 'copy']);
  expect(code).toBe(0);
  expect(stdout).toContain('revoked tokens 1, cleared badges 1, new tokens 3, erasures 4');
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

  await eventually(async () => {
    const meetings = await meetingsOf(api, taught.code);
    expect(meetings.map((it) => it.cancelledBy)).toEqual(['staff', 'closure', null, null]);
  });
  expect((await api.read(`/classes/${taught.code}`)).teachers).toMatchObject([{ username: 'lia' }]);
  await api.ok('POST', '/timetable/import', laterClass);
  expect(await api.read('/classes/LATER1')).toMatchObject({
    meetings: 1,
    teachers: [{ username: 'eva' }],
  });
  expect((await enrolIn(api, taught, [students[0]])).overruled).toHaveLength(1);
  expect(await enrolledIn(api, taught.code)).toEqual([students[1].matricula]);

  expect(await api.all('/erasures')).toEqual(erasures);
  const trail = await api.all('/audit');
  expect(trail.filter(({ subject }) => subject.id === later.id)).toHaveLength(1);
  expect(trail.map(({ action }) => action)).toContain('backup.restored');
  expect(JSON.stringify(trail)).not.toContain(erased.matricula);
  await eventually(async () =>
    expect(await foundInFiles(inFolder('data'), [erased.matricula])).toEqual([]),
  );
  expect((await api.get(`/students/${erased.id}`)).status).toBe(404);
  expect((await api.get(`/checkin/history/${deleted.id}`)).status).toBe(404);
  await api.expectRoom(otherRoom, 0, 1);
  const enrol = ({ matricula }) => api.post('/students', { matricula, name: 'Back' });
  expect(tally(await Promise.all([erased, passer].map(enrol)))).toEqual({ student_erased: 2 });
  expect((await enrol(lifted)).status).toBe(201);

  expect((await link.post('/sign-in')).status).toBe(401);
  for (const orphan of orphans) expect((await orphan.get('/me')).status).toBe(401);
  expect((await api.as(signedIn.token).get('/me')).status).toBe(200);
  await api.ok('DELETE', `/tokens/${signedIn.id}`);
  expect((await api.as(signedIn.token).get('/me')).status).toBe(401);

  const job = await api.startJob(connection);
  await api.jobReaches(job, { waiting: { reason: 'quota_unknown' } });
  expect(await catraca.metric('sync', 'sync_jobs', { connection, state: 'quota_unknown' })).toBe(1);
  expect(source.calls).toHaveLength(2);
  await api.ok('POST', '/quotas/lift');
  expect((await api.jobEnds(job)).status).toBe('completed');
  expect(source.calls[2].headers.authorization).toBe('Bearer dummy');
});

test('a restore undoes a bad import, and nothing that staff decided', async () => {
  const edit = async (path, { id }, fields) => {
    const { version } = await api.read(`/${path}/${id}`);
    expect((await api.patch(`/${path}/${id}`, version, fields)).status).toBe(200);
  };
  const load = async (path, csv) =>
    expect((await api.post(`/${path}/import`, csv, { 'content-type': 'text/csv' })).status).toBe(
      200,
    );
  const [suspended, pardoned, bystander] = await api.students(3);
  const robbed = await api.student({ card: 'LOST-1' });
  const [flooded, repaired, open] = await times(3, () => api.room());
  await edit('students', pardoned, { active: false });
  await edit('rooms', repaired, { closed: true });
  const taught = await openClass(api, Date.now() - DAY, [[0, 50]], ['Ana', 'Bia']);
  const markAs = (n, status) => mark(api, taught.meetings[0], [taught.students[n]], status);
  await markAs(0, 'absent');
  expect(await atRiskIn(api, taught)).toEqual(['Ana']);
  expect((await run(['backup', 'decisions'])).code).toBe(0);

  await markAs(0, null);
  await markAs(1, 'absent');
  const [newcomer, annex] = await Promise.all([api.student(), api.room()]);
  for (const student of [suspended, newcomer]) await edit('students', student, { active: false });
  await edit('students', pardoned, { active: true });
  await edit('students', robbed, { card: null });
  for (const room of [flooded, annex]) await edit('rooms', room, { closed: true });
  await edit('rooms', repaired, { closed: false });
  const wrong = [bystander, suspended, { matricula: 'ghost' }].map(
    (it) => `${it.matricula},Wrong,false`,
  );
  await load('students', ['matricula,name,active', ...wrong].join('\n'));
  await load('rooms', `code,capacity,closed\n${open.code},1,true`);
  expect(await api.read(`/students/${bystander.id}`)).toMatchObject({ active: false });
  expect(await api.read(`/rooms/${open.id}`)).toMatchObject({ closed: true });

  await server().kill();
  const { stdout } = await run(['restore', 'decisions']);
  expect(stdout).toContain(
    'suspensions 1, lifted suspensions 1, removed cards 1, closed rooms 1, reopened rooms 1',
  );
  expect(stdout).toContain('stand: students 1, closed rooms 1');
  await server().start();
  expect(await statusesOf(api, taught)).toEqual({ Ana: 'not_recorded', Bia: 'absent' });
  expect(await atRiskIn(api, taught)).toEqual(['Bia']);
  expect(await api.read(`/students/${bystander.id}`)).toEqual(bystander);
  expect(await api.read(`/rooms/${open.id}`)).toEqual(open);
  expect(await api.all('/students?matricula=ghost')).toEqual([]);
  expect((await api.read(`/students/${suspended.id}`)).name).toBe(suspended.name);

  // The decisions came with their marks, so they outlive the next import too.
  const rows = [suspended, newcomer].map((it) => `${it.matricula},Ana,true,`);
  await load(
    'students',
    ['matricula,name,active,card', ...rows, `${robbed.matricula},Ana,true,LOST-1`].join('\n'),
  );
  await load('rooms', `code,capacity,closed\n${flooded.code},9,false\n${annex.code},9,false`);
  expect(
    tally(await Promise.all([suspended, newcomer].map((it) => api.checkIn(open, it)))),
  ).toEqual({ student_inactive: 2 });
  expect(
    tally(await Promise.all([flooded, annex].map((it) => api.checkIn(it, bystander)))),
  ).toEqual({ room_closed: 2 });
  expect((await api.read(`/students/${robbed.id}`)).card).toBeNull();
  expect((await api.checkIn(repaired, pardoned)).status).toBe(201);
});

/** What the backup named `cold` holds. */
let cold;

test('a backup of a stopped server restores on a new machine, and says which tokens to check', async () => {
  const [room, student] = await Promise.all([api.room(), api.student()]);
  const staff = await api.issue('staff');
  cold = { staff, badgeRoute: `/students/${student.id}/badge` };
  await api.ok('POST', cold.badgeRoute);
  await expectRefusal(
    ['backup', 'cold'],
    { CATRACA_SECRET: 'x'.repeat(32) },
    'another CATRACA_SECRET',
  );
  await server().kill();
  expect(await run(['backup', 'cold'])).toMatchObject({ code: 0, stderr: '' });

  await rm(inFolder('data'), { recursive: true });
  await mkdir(inFolder('data'));
  await writeFile(inFolder('data', 'checkin.db'), 'What a failing disk left. '.repeat(100));
  server().env.CATRACA_SECRET = '';
  const { stdout } = await run(['restore', 'cold']);
  expect(stdout).toContain('revoked after the backup works again');
  expect(stdout).toContain(`${staff.id} staff`);
  await server().start();
  expect(await staff.read(`/rooms/${room.id}`)).toEqual(room);
});

test('a restore that was killed among its renames is finished, and forgets no revocation', async () => {
  await api.ok('DELETE', `/tokens/${cold.staff.id}`);
  await server().stop();
  // The old check-in data is out, and what was staged with its revocations is not yet in.
  const incoming = inFolder('data', 'restoring', 'incoming');
  await mkdir(incoming, { recursive: true });
  await catraca.sql('checkin', 'PRAGMA wal_checkpoint(TRUNCATE)');
  await rename(inFolder('data', 'checkin.db'), join(incoming, 'checkin.db'));
  await expectRefusal(['start'], {}, 'did not finish');

  expect((await run(['restore', 'cold'])).stdout).toContain('revoked tokens 1,');
  await server().start();
  expect((await cold.staff.get('/me')).status).toBe(401);
  expect((await api.get(cold.badgeRoute)).status).toBe(200);
});

test('a secret that was changed since the backup stays, with the tokens that it signed', async () => {
  const leaked = await api.issue('admin');
  await server().kill();
  await writeFile(inFolder('data', 'secret'), 'y'.repeat(32));
  await server().start();
  const fresh = await api.issue('staff');
  await server().kill();
  expect((await run(['restore', 'cold'])).stdout).toContain("is not the backup's, and it stays");
  await server().start();
  expect((await leaked.get('/me')).status).toBe(401);
  expect((await fresh.get('/me')).status).toBe(200);
  expect((await api.get(cold.badgeRoute)).status).toBe(404);

  const elsewhere = { CATRACA_DATA_DIR: 'elsewhere', CATRACA_SECRET: 'z'.repeat(32) };
  expect((await run(['restore', 'cold'], elsewhere)).stdout).toContain('valid tokens (0)');
  expect(await readFile(inFolder('elsewhere', 'secret'), 'utf8')).toBe(`${'z'.repeat(32)}\n`);
});

test('what cannot be backed up or restored is refused, and changes nothing', async () => {
  await cp(inFolder('cold'), inFolder('damaged'), { recursive: true });
  await appendFile(inFolder('damaged', 'sync.sqlite'), 'x');
  const before = [await readdir(inFolder()), await readdir(inFolder('data'))];
  await expectRefusal(['restore', 'damaged'], {}, 'sync.sqlite is missing or has changed');
  await expectRefusal(['restore', 'data'], {}, 'is not a backup');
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
