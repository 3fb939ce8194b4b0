import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { startOneRoster } from '@catraca/simulators';
import { hoursAgo, refusal } from '../campus/support.js';
import { runCatraca } from '../support/catraca-process.js';
import { isCluster } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { actionsOf, editStudent, entriesOf, foundInFiles, importStudents } from './support.js';

const CPF = '11144477735';
const TRACES = [
  ...['Quitéria', 'Valadares', 'quiteria@', CPF, '111.444.777-35'],
  ...['first-5501', 'second-5502', 'third-5503', 'LOSTCARD77', 'NEWCARD78'],
];

export function rights(catraca) {
  const { api } = catraca;
  let roster, connection, student, own, staff, room;
  const found = (matricula) =>
    eventually(async () => {
      const students = await api.all(`/students?matricula=${matricula}`);
      expect(students).toHaveLength(1);
      return students[0];
    });

  beforeAll(async () => {
    roster = await startOneRoster({ students: 1, callsPerSecond: 100 });
    const [user] = roster.users;
    const names = { givenName: 'Quitéria', familyName: 'Valadares' };
    Object.assign(user, { identifier: 'first-5501', email: 'quiteria@campus.example', ...names });
    connection = await api.connect(roster.connection);
    await api.runJob(connection);
    await found('first-5501');
    user.identifier = 'second-5502';
    await api.runJob(connection);
    student = await found('second-5502');
    await editStudent(api, student, { cpf: CPF, card: 'LOSTCARD77' });
    await editStudent(api, student, { matricula: 'third-5503', card: 'NEWCARD78' });

    [staff, room] = await Promise.all([api.issue('staff', { name: 'Desk' }), api.room()]);
    const studentId = student.id;
    const link = await api.ok('POST', '/sign-in-links', { role: 'student', studentId });
    own = api.as((await api.as(link.code).ok('POST', '/sign-in')).token);
    const past = { roomId: room.id, checkedInAt: hoursAgo(5), checkedOutAt: hoursAgo(4) };
    await staff.ok('POST', '/visits', { ...past, studentId, reason: 'Quitéria asked' });
    await api.checkIn(await api.room(1, { closed: true }), { matricula: 'third-5503' });
    await staff.read(`/checkin/history/${studentId}`);
    await api.get('/students/export?q=Valadares');
  });
  afterAll(() => roster.close());

  test('a student gets all that is held of them, with its origin, its purpose and who saw it', async () => {
    const copy = await own.read(`/students/${student.id}/data`);
    expect(copy).toMatchObject({
      student: { matricula: 'third-5503', cpf: CPF, removedCards: [{ card: 'LOSTCARD77' }] },
      earlierMatriculas: [{ matricula: 'first-5501' }, { matricula: 'second-5502' }],
      visits: [{ room: room.code, checkedInAt: hoursAgo(5) }],
      scans: [{ direction: 'in', source: 'staff' }],
      corrections: [{ reason: 'Quitéria asked', author: 'Desk' }],
      refusals: [{ reason: 'room_closed' }],
      rosterEntries: [{ active: true }],
      tokens: [{ role: 'student' }],
      bulkExports: [{ action: 'students.exported', actor: { name: 'CATRACA_ADMIN_TOKEN' } }],
    });
    expect(copy.audit.map(({ actor, action }) => `${actor.name}: ${action}`)).toEqual(
      expect.arrayContaining([
        'Roster: student.edited_by_roster',
        'Desk: student.history_read',
        'Quitéria Valadares: student.data_copied',
      ]),
    );
    expect(copy.about.kinds[0].origin.text).toContain("institution's records");
    expect(copy.about.notes[0].text).toContain('730 days');
    expect(JSON.stringify(copy)).not.toContain(own.token);
    expect((await api.read(`/students/${student.id}/data`)).student).toEqual(copy.student);
    expect((await api.get('/students/nobody/data')).status).toBe(404);
  });

  test('after an erasure the trail still says who did what, and no file or new backup has a trace', async () => {
    const data = join(catraca.folder, 'data');
    if (!isCluster) {
      expect(await foundInFiles(data, ['first-5501'])).toEqual(
        expect.arrayContaining([expect.stringMatching(/^checkin/)]),
      );
    }
    await api.ok('POST', `/students/${student.id}/erase`);
    const read = await api.issue('staff');
    await read.read(`/analytics/students/${student.id}`);
    await eventually(async () => {
      expect(await api.lines(`/connections/${connection}/records`)).toEqual([]);
      expect(await actionsOf(api, { actor: read.id })).toHaveLength(1);
    });

    const entries = await entriesOf(api, { studentId: student.id });
    expect(entries.map(({ action }) => action)).toEqual(
      expect.arrayContaining(['student.edited', 'student.history_read', 'student.erased']),
    );
    const whole = JSON.stringify(await api.all('/audit'));
    expect([...TRACES, student.id].filter((it) => whole.includes(it))).toEqual([]);
    if (isCluster) return;

    const backup = await runCatraca(['backup', 'erased'], catraca.processes[0].env, catraca.folder);
    expect(backup).toMatchObject({ code: 0, stderr: '' });
    expect(await foundInFiles(join(catraca.folder, 'erased'), TRACES)).toEqual([]);
    await eventually(async () => expect(await foundInFiles(data, TRACES)).toEqual([]));
  });

  test('no earlier matrícula brings them back, until the erasure is lifted', async () => {
    const rows = ['matricula,name', 'first-5501,Q', 'second-5502,Q', 'third-5503,Q'];
    const { created, rejected } = await importStudents(api, rows);
    expect([created, rejected.map(({ code }) => code)]).toEqual([
      0,
      Array(3).fill('student_erased'),
    ]);
    const [erasure] = await api.all('/erasures?matricula=first-5501');
    await api.ok('POST', `/erasures/${erasure.id}/lift`);
    expect(await importStudents(api, rows)).toMatchObject({ created: 3 });
    expect((await actionsOf(api, { studentId: student.id })).at(-1)).toBe('erasure.lifted');
  });

  test("a roster's id that is the matrícula leaves the jobs' tasks and failures, and later ones do not quote it", async () => {
    const id = '20245504';
    const source = await startOneRoster({ students: 2, callsPerSecond: 100 });
    try {
      const [user, other] = source.users;
      Object.assign(user, { sourcedId: id, identifier: id });
      Object.assign(other, { sourcedId: 'stays-5505', identifier: 'stays-5505' });
      const name = await api.connect(source.connection);
      await api.runJob(name);
      const leaver = await found(id);
      // An absence is looked into by a task of its own, and a row with no name is a failure.
      source.users.shift();
      await api.runJob(name);
      source.users.unshift(user);
      for (const it of [user, other]) Object.assign(it, { givenName: '', familyName: '' });
      const failuresOf = async (job) =>
        (await api.all(`/jobs/${job.id}/failures`)).map(({ task }) => task).sort();
      const job = await api.runJob(name);
      expect(await failuresOf(job)).toEqual([`user ${id}`, 'user stays-5505']);

      await api.ok('POST', `/students/${leaver.id}/erase`);
      const cleared = ['user [erased]', 'user stays-5505'];
      await eventually(async () => expect(await failuresOf(job)).toEqual(cleared));
      expect(await failuresOf(await api.runJob(name))).toEqual(cleared);
      if (isCluster) return;
      const data = join(catraca.folder, 'data');
      await eventually(async () => expect(await foundInFiles(data, [id])).toEqual([]));
    } finally {
      await source.close();
    }
  });

  test('an earlier matrícula that passed to somebody else stays theirs', async () => {
    const mistyped = await api.student();
    await editStudent(api, mistyped, { matricula: randomUUID() });
    const holder = await api.student({ matricula: mistyped.matricula });
    await api.ok('POST', `/students/${mistyped.id}/erase`);
    await editStudent(api, holder, { matricula: holder.matricula, name: 'Still Here' });
  });

  test('a student who was only deleted can be erased from the trail, and is then barred', async () => {
    const gone = await api.student({ name: 'Benedito Sumido' });
    await api.ok('DELETE', `/students/${gone.id}`);
    const names = async () => JSON.stringify(await entriesOf(api, { studentId: gone.id }));
    expect(await names()).toContain('Benedito');
    await api.ok('POST', `/students/${gone.id}/erase`);
    expect(await names()).not.toContain('Benedito');
    expect(await api.post('/students', { matricula: gone.matricula, name: 'B' })).toMatchObject(
      refusal(409, 'student_erased'),
    );
  });
}
