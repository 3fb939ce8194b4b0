import { randomUUID } from 'node:crypto';
import { hoursAgo } from '../campus/support.js';
import { eventually } from '../support/eventually.js';
import { oneItem, provider } from '../support/provider.js';
import { actionsOf, editStudent, entriesOf, importStudents } from './support.js';

export function trail(catraca) {
  const { api } = catraca;
  /** A token of its own, so that a test finds only its own entries. */
  async function someone(role = 'admin') {
    const name = `Marta ${randomUUID()}`;
    return Object.assign(await api.issue(role, { name }), { name });
  }

  test('an edit has its author, and only what changed; a refused one and a scan leave nothing', async () => {
    const admin = await someone();
    const room = await admin.room(5);
    const student = await admin.student({ name: 'Lia Prado', email: 'lia@campus.example' });
    await editStudent(admin, student, { name: 'Lia Prado Reis', email: 'lia@campus.example' });
    expect((await admin.patch(`/students/${student.id}`, 1, { name: 'Stale' })).status).toBe(412);
    await admin.patch(`/rooms/${room.id}`, room.version, { capacity: 6 });
    expect((await admin.checkIn(room, student)).status).toBe(201);
    await admin.ok('POST', `/rooms/${room.id}/empty`);
    await admin.ok('DELETE', `/rooms/${room.id}`);

    const entries = await entriesOf(api, { actor: admin.id });
    expect(entries.map(({ action }) => action)).toEqual([
      ...['room.created', 'student.created', 'student.edited'],
      ...['room.edited', 'room.emptied', 'room.deleted'],
    ]);
    expect(entries[2]).toMatchObject({
      actor: { id: admin.id, name: admin.name, role: 'admin' },
      subject: { type: 'student', id: student.id, name: 'Lia Prado Reis' },
    });
    expect(entries.slice(2, 4).map(({ before, after }) => [before, after])).toEqual([
      [{ name: 'Lia Prado' }, { name: 'Lia Prado Reis' }],
      [{ capacity: 5 }, { capacity: 6 }],
    ]);
    expect(entries[5]).toMatchObject({ subject: { name: room.code }, before: { capacity: 6 } });

    expect(await entriesOf(api, { actor: admin.name })).toEqual(entries);
    expect((await api.all(`/audit?actor=${admin.id}`, 1)).reverse()).toEqual(entries);
    const edited = { actor: admin.id, action: 'room.edited' };
    const { at } = entries[3];
    expect(await entriesOf(api, { ...edited, from: at, to: at })).toEqual([entries[3]]);
    expect(await entriesOf(api, { ...edited, to: '2020-01-01' })).toEqual([]);
    expect((await api.get('/audit?from=2020-01-02&to=2020-01-01')).status).toBe(400);
    const { actors, actions } = await api.read('/audit/choices');
    expect(actors).toContain(admin.name);
    expect(actions).toContainEqual({ action: 'room.edited', summary: 'Edited a room' });
  });

  test("a user's entries are found by their username, and keep their name once they are deleted", async () => {
    const account = { username: randomUUID(), password: 'dummy words for the trail' };
    const user = await api.ok('POST', '/users', { ...account, name: 'Rute Dias', role: 'admin' });
    const { token } = await api.as(undefined).ok('POST', '/sign-in/password', account);
    await api.as(token).room();
    const entries = await entriesOf(api, { actor: account.username });
    expect(entries.map(({ summary, actor }) => [summary, actor.id, actor.name])).toEqual([
      ['Signed in', user.id, 'Rute Dias'],
      ['Added a room', user.id, 'Rute Dias'],
    ]);
    await api.ok('DELETE', `/users/${user.id}`);
    expect(await entriesOf(api, { actor: user.id })).toEqual(entries);
    expect(JSON.stringify(await api.read('/audit?limit=10'))).not.toContain(account.password);
  });

  test("each look at a student's history is there, analytics' too, but for their own", async () => {
    const [staff, room, student] = await Promise.all([someone('staff'), api.room(), api.student()]);
    const past = { roomId: room.id, checkedInAt: hoursAgo(5), checkedOutAt: hoursAgo(4) };
    await staff.ok('POST', '/visits', { ...past, studentId: student.id, reason: 'No power' });
    const own = await api.issue('student', { studentId: student.id });
    await own.read(`/checkin/history/${student.id}`);
    await staff.read(`/checkin/history/${student.id}`);
    await staff.read(`/visits?studentId=${student.id}`);
    await staff.read(`/visits?studentId=${student.id}&format=csv`);
    const [correction] = await staff.all(`/corrections?studentId=${student.id}`);
    expect(correction.author).toBe(staff.name);
    await staff.read(`/analytics/students/${student.id}`);

    await eventually(async () =>
      expect(await actionsOf(api, { studentId: student.id, actor: staff.name })).toEqual([
        ...['visit.added', 'student.history_read', 'student.history_read'],
        ...['student.history_exported', 'student.corrections_read', 'student.attendance_read'],
      ]),
    );
    expect(await actionsOf(api, { actor: student.id })).toEqual([]);
  });

  test('an import is one entry, with one more for each of the first 1,000 rows that it changes', async () => {
    const admin = await someone();
    const rows = (name) => Array.from({ length: 1050 }, (_, n) => `trail-${n},${name}`);
    await importStudents(admin, ['matricula,name', ...rows('Tried')], '?dryRun=true');
    await importStudents(admin, ['matricula,name', ...rows('First'), 'trail-0,Twice']);
    expect(await entriesOf(api, { actor: admin.id })).toMatchObject([
      { action: 'students.imported', after: { created: 1050, rejected: 1, finished: true } },
    ]);

    await importStudents(admin, ['matricula,name', ...rows('Second')]);
    const [, imported, ...edits] = await entriesOf(api, { actor: admin.id });
    expect(imported.after).toMatchObject({ created: 0, updated: 1050, itemised: 1000 });
    expect(edits).toHaveLength(1000);
    expect(edits[0]).toMatchObject({ before: { name: 'First' }, after: { name: 'Second' } });

    const { text } = await api.get(`/audit?actor=${admin.id}&format=csv`);
    expect(text.trim().split('\r\n')).toHaveLength(1003);
    expect(text).toContain(`${admin.name},admin,students.imported,Imported students`);
    expect((await api.read('/audit?action=audit.exported')).items).not.toEqual([]);
  });

  test("a connection's changes, jobs and exports come from sync, with no secret", async () => {
    const [admin, source] = await Promise.all([someone(), provider(oneItem)]);
    const fields = source.connection({ secrets: { token: 'dummy-first' } });
    const name = await admin.connect(fields);
    await admin.runJob(name);
    await admin.lines(`/connections/${name}/records`);
    const url = `${fields.settings.url.split('?')[0]}?key=dummy-in-query`;
    const settings = { ...fields.settings, url, headers: { 'x-tenant': 'dummy-in-header' } };
    const changes = { settings, margin: 0.5, secrets: { token: 'dummy-second' } };
    expect((await admin.patch(`/connections/${name}`, 1, changes)).status).toBe(200);
    await admin.ok('DELETE', `/connections/${name}`);

    await eventually(async () =>
      expect(await actionsOf(api, { actor: admin.name })).toEqual([
        ...['connection.created', 'job.started', 'records.exported'],
        ...['connection.edited', 'connection.deleted'],
      ]),
    );
    const entries = await entriesOf(api, { actor: admin.name });
    expect(entries[3]).toMatchObject({
      subject: { type: 'connection', name },
      before: { margin: 0 },
      after: { margin: 0.5, secrets: '(hidden)', 'settings.headers': '(hidden)' },
    });
    expect(JSON.stringify(entries)).not.toContain('dummy');
  });
}
