import {
  makeClass,
  makeEnrollment,
  makeStudent,
  makeTeacher,
  startOneRoster,
} from '@catraca/simulators';
import { imported, lines } from '../reports/files.js';
import { eventually } from '../support/eventually.js';
import { cloudEvent, deliver } from '../support/messages.js';
import { addClass } from '../timetable/support.js';
import { enrolledIn, enrolmentsOf } from './support.js';

export function rosterClasses(catraca) {
  const { api } = catraca;
  const rosters = [];
  afterAll(() => Promise.all(rosters.map((it) => it.close())));

  /** A roster with one class, its teacher and its students, all of its own. */
  async function connect(count, options = {}) {
    const roster = await startOneRoster({
      students: 0,
      maxPageSize: 5,
      callsPerSecond: 1000,
      ...options,
    });
    const n = 7000 + rosters.push(roster) * 100;
    const students = Array.from({ length: count }, (_, at) => makeStudent(n + at));
    const [group, teacher] = [makeClass(n), makeTeacher(n)];
    roster.users = [teacher, ...students];
    roster.classes = [group];
    roster.enrollments = [...students, teacher].map((it) => makeEnrollment(group, it));
    const name = await api.connect({ ...roster.connection, retry: { attempts: 2, baseMs: 10 } });
    return { name, roster, group, students, code: group.classCode, n };
  }
  const edit = (item, changes) =>
    Object.assign(item, changes, { dateLastModified: new Date().toISOString() });
  const holds = (code, students) =>
    eventually(async () =>
      expect(await enrolledIn(api, code)).toEqual(students.map((it) => it.identifier)),
    );
  const warningsOf = (job) => api.all(`/jobs/${job.id}/oneroster/warnings`);

  test.concurrent(
    "a roster's classes, teachers and enrolments arrive, and follow its changes",
    async () => {
      const { name, roster, group, students, code, n } = await connect(8, { sendsTotal: false });
      const past = [[Date.now() - 7_200_000, Date.now() - 3_600_000]];
      await addClass(api, await api.room(30, { timeZone: 'Asia/Tokyo' }), past, { code });
      const [dated, deleted, moved, purged, broken] = roster.enrollments;
      Object.assign(dated, { beginDate: '2080-03-04', endDate: '2080-03-11T00:00:00Z' });
      roster.enrollments.push(makeEnrollment(group, makeStudent(1)));
      const first = await api.runJob(name);
      expect(first).toMatchObject({ status: 'completed', counts: { enrolmentsLeftOut: 1 } });
      expect(await warningsOf(first)).toMatchObject([
        { messages: [{ code: 'enrolments_left_out' }] },
      ]);
      await holds(code, students);
      expect((await enrolmentsOf(api, code)).filter((it) => it.endsAt)).toMatchObject([
        { startsAt: '2080-03-03T15:00:00.000Z', endsAt: '2080-03-10T15:00:00.000Z' },
      ]);
      await eventually(async () =>
        expect(await api.read(`/classes/${code}`)).toMatchObject({
          name: 'Cálculo',
          teachers: [{ username: `t${n}@campus.example` }],
        }),
      );

      const twin = edit(makeClass(n + 1), { classCode: code.toLowerCase() });
      const twinCode = `${twin.classCode} (${twin.sourcedId})`;
      roster.classes.push(twin);
      edit(deleted, { status: 'tobedeleted', class: undefined, user: undefined });
      edit(moved, { class: { sourcedId: twin.sourcedId } });
      roster.calls.length = 0;
      const delta = await api.runJob(name, { mode: 'delta' });
      expect(delta.status).toBe('completed');
      expect(roster.calls.filter((it) => !it.includes('filter='))).toEqual([]);
      expect(await warningsOf(delta)).toMatchObject([
        { messages: [{ code: 'roster_code_shared' }] },
      ]);
      await holds(twinCode, [students[2]]);
      await holds(code, [students[0], ...students.slice(3)]);

      edit(broken, { beginDate: 'soon' });
      roster.enrollments = roster.enrollments.filter(
        (it) => it !== purged && it.role !== 'teacher',
      );
      expect(await api.runJob(name)).toMatchObject({
        counts: { enrolmentsEnded: 2 },
        failures: [{ task: `enrolment ${broken.sourcedId}`, cause: 'beginDate: is not a date' }],
      });
      await holds(code, [students[0], ...students.slice(4)]);
      expect(await enrolmentsOf(api, code)).toHaveLength(8);
      await eventually(async () =>
        expect((await api.read(`/classes/${code}`)).teachers).toEqual([]),
      );
    },
  );

  test.concurrent(
    'an enrolment that one reading misses is kept, and a mass ending is stopped',
    async () => {
      const { name, roster, students, code } = await connect(12);
      await api.runJob(name);
      await holds(code, students);
      const all = roster.enrollments;
      let readings = 0;
      roster.beforePage = (offset, list) => {
        if (list === 'enrollments' && offset === 0)
          roster.enrollments = (readings += 1) === 1 ? all.slice(1) : all;
      };
      expect(await api.runJob(name)).toMatchObject({
        status: 'completed',
        records: { updated: 0 },
      });
      expect(readings).toBe(2);

      roster.beforePage = undefined;
      roster.enrollments = all.slice(8);
      expect((await api.runJob(name)).failures).toMatchObject([
        { cause: expect.stringContaining('8 of 13') },
      ]);
      expect(await enrolledIn(api, code)).toHaveLength(12);
      await api.runJob(name, { allowMassDeactivation: true });
      await holds(code, students.slice(8));

      for (const it of roster.enrollments) edit(it, { status: 'tobedeleted' });
      expect((await api.runJob(name, { mode: 'delta' })).failures).toMatchObject([
        { cause: expect.stringContaining('5 of 5') },
      ]);
      expect(await enrolledIn(api, code)).toHaveLength(4);
      await api.runJob(name, { mode: 'delta', allowMassDeactivation: true });
      await holds(code, []);
    },
  );

  test.concurrent(
    "a code's classes in two academic sessions are the timetable's two terms",
    async () => {
      const { name, roster, group, students, code, n } = await connect(2);
      const room = await api.room(30, { code: `R-${code}` });
      const rows = [`${code},${room.code},seg 8h-10h,2080-03-04,2080-06-24`];
      const timetable = () =>
        imported(api, 'timetable', lines('class,room,schedule,from,to', ...rows));
      await timetable();
      const session = (sourcedId, startDate, endDate) =>
        edit({ sourcedId, startDate, endDate }, {});
      roster.academicSessions = [
        session('t1', '2080-03-01', '2080-07-01'),
        session('t2', '2080-08-01', '2080-12-20'),
      ];
      const next = { ...makeClass(n + 1), classCode: code, terms: [{ sourcedId: 't2' }] };
      roster.classes = [{ ...group, terms: [{ sourcedId: 't1' }] }, next];
      roster.enrollments = [makeEnrollment(group, students[0]), makeEnrollment(next, students[1])];
      expect(await warningsOf(await api.runJob(name))).toEqual([]);
      await holds(`${code} (2080-03)`, [students[0]]);
      await holds(`${code} (2080-08)`, [students[1]]);

      rows.push(`${code},${room.code},seg 8h-10h,2080-08-05,2080-08-12`);
      expect(await timetable()).toMatchObject({
        created: 0,
        unchanged: 1,
        changes: [{ key: `${code} (2080-08)` }],
      });
    },
  );

  test.concurrent(
    'with no sessions, a new class under the code of one that has run is its next term',
    async () => {
      const { name, roster, students, code, n } = await connect(2);
      const { id } = await addClass(
        api,
        await api.room(),
        [['2026-03-02T08:00Z', '2026-03-02T10:00Z']],
        { code },
      );
      await api.runJob(name);
      await holds(code, students);
      roster.classes = [{ ...makeClass(n + 1), classCode: code }];
      roster.enrollments = [makeEnrollment(roster.classes[0], students[1])];
      await api.runJob(name);
      await eventually(async () => expect((await api.read(`/classes/${code}`)).id).not.toBe(id));
      await holds(code, [students[1]]);
      expect(await enrolmentsOf(api, `${code} (2026-03)`)).toHaveLength(2);
    },
  );

  test.concurrent.each([401, 403])(
    'credentials that get %i for classes keep syncing students, and each job says so',
    async (refusesClasses) => {
      const { name, students, code } = await connect(1, { refusesClasses });
      for (const mode of ['full', 'delta']) {
        const job = await api.runJob(name, { mode });
        expect(job).toMatchObject({ status: 'completed', counts: { listsRefused: 1 } });
        expect(await warningsOf(job)).toMatchObject([
          { subject: '/classes', messages: [{ params: { status: refusesClasses } }] },
        ]);
      }
      await eventually(async () =>
        expect(await api.all(`/students?matricula=${students[0].identifier}`)).toHaveLength(1),
      );
      expect((await api.get(`/classes/${code}`)).status).toBe(404);
    },
  );

  test.concurrent(
    "an erased student's enrolments leave sync's records, and no pull brings them back",
    async () => {
      const { name, students, code } = await connect(2);
      await api.runJob(name);
      await holds(code, students);
      const [{ id }] = await api.all(`/students?matricula=${students[0].identifier}`);
      expect((await api.read(`/students/${id}/data`)).rosterEnrolments).toMatchObject([
        { class: code },
      ]);
      await api.ok('POST', `/students/${id}/erase`);
      const held = async () => JSON.stringify(await api.lines(`/connections/${name}/records`));
      await eventually(async () => expect(await held()).not.toContain(students[0].identifier));
      expect((await api.runJob(name)).status).toBe('completed');
      expect(await held()).not.toContain(students[0].identifier);
      expect(await held()).toContain(`e-c-${code.slice(2)}-${students[1].sourcedId}`);
      await holds(code, [students[1]]);
    },
  );

  test('events that come early, late or twice give the same class', async () => {
    const at = (minute) => `2026-01-01T00:0${minute}:00.000Z`;
    const connection = 'shuffled';
    const enrolment = (who, version, active) =>
      cloudEvent(
        'EnrolmentSynced',
        `e-${who}`,
        {
          ...{
            connection,
            enrolmentHash: `e-${who}`,
            classHash: 'c',
            userHash: who,
            active,
            version,
          },
          ...{ matricula: who, teacher: null, beginDate: null, endDate: null },
        },
        at(version),
      );
    // An earlier release's events have no userHash.
    const student = (who, userHash?) =>
      cloudEvent('StudentSynced', `s-${who}`, {
        ...{
          connection,
          userHash,
          matricula: who,
          name: who,
          email: null,
          active: true,
          version: 1,
        },
      });
    const erased = await api.student({ matricula: 'gone-1' });
    await api.ok('POST', `/students/${erased.id}/erase`);
    const early = [enrolment('left-1', 2, false), enrolment('new-1', 1, true)];
    await deliver(catraca, 'student.events', [
      ...early,
      enrolment('old-1', 1, true),
      enrolment('gone-1', 1, true),
    ]);
    const group = {
      connection,
      classHash: 'c',
      code: 'SHUF1',
      name: 'Late',
      active: true,
      version: 1,
    };
    await deliver(catraca, 'student.events', [
      ...early,
      enrolment('left-1', 1, true),
      ...[student('left-1', 'left-1'), student('new-1', 'new-1'), student('old-1')],
      cloudEvent('ClassSynced', 'c', group),
    ]);
    await holds('SHUF1', [{ identifier: 'new-1' }, { identifier: 'old-1' }]);

    // A class that staff delete and make again gets its students back.
    await api.ok('DELETE', '/classes/SHUF1');
    await api.ok('POST', '/classes', { code: 'shuf1' });
    await holds('shuf1', [{ identifier: 'new-1' }, { identifier: 'old-1' }]);
    const stored =
      'SELECT matricula FROM checkin_roster_enrolments WHERE classHash = ? ORDER BY matricula';
    expect((await catraca.sql('checkin', stored, ['c'])).map((it) => it.matricula)).toEqual([
      'left-1',
      'new-1',
      'old-1',
    ]);
  });
}
