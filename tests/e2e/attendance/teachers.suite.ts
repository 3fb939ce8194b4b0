import { refusal } from '../campus/support.js';
import { entriesOf } from '../privacy/support.js';
import { eventually } from '../support/eventually.js';
import { editMeeting, signInTeacher } from '../timetable/support.js';
import { atRiskIn, iso, mark, openClass, statusesOf } from './support.js';

/** Yesterday's, one under way and tomorrow's. */
const TIMES = [
  [-1440, -1340],
  [-1, 200],
  [1440, 1540],
];

export function teachers({ api }) {
  let teacher;
  beforeAll(async () => (teacher = await signInTeacher(api)));
  const ownClass = (names) =>
    openClass(api, Date.now(), TIMES, names, { teachers: [teacher.username] });

  test("the roll fills as students scan the teacher's code, which shows only around the meeting", async () => {
    const made = await ownClass(['Ana', 'Bia']);
    const [past, current, coming] = made.meetings.map(({ id }) => `/meetings/${id}`);
    const { code: doorCode } = await teacher.read(`${current}/door-code`);
    const phone = await api.issue('student', { studentId: made.students[0].id });
    expect((await phone.post('/checkin', { doorCode })).status).toBe(201);
    expect(await teacher.read(`${current}/attendance`)).toMatchObject({
      state: 'under_way',
      isOpen: true,
      items: [
        { name: 'Ana', status: 'present', arrivedAt: expect.any(String) },
        { name: 'Bia', status: 'expected', arrivedAt: null },
      ],
    });
    expect((await teacher.read(`/classes/${made.code}/attendance`)).items[1]).toMatchObject({
      held: 0,
      percentage: null,
      atRisk: false,
    });

    for (const path of [past, coming]) {
      expect(await teacher.get(`${path}/door-code`)).toMatchObject(
        refusal(409, 'meeting_not_open'),
      );
    }
    expect((await teacher.get(`${current}/door-code?roomId=${(await api.room()).id}`)).status).toBe(
      404,
    );

    await editMeeting(api, made.meetings[1], { endsAt: iso(made.at(100)), cancelled: true });
    expect(await teacher.get(`${current}/door-code`)).toMatchObject(
      refusal(409, 'meeting_cancelled'),
    );
    expect(await teacher.read(`${current}/attendance`)).toMatchObject({ state: null, items: [] });
  });

  test('a teacher, a student and staff of other buildings see only their own', async () => {
    const [own, other] = [
      await ownClass(['Ana']),
      await openClass(api, Date.now(), TIMES, ['Bia']),
    ];
    for (const { meetings, students } of [own, other])
      await mark(api, meetings[0], students, 'absent');
    const clerk = await api.issue('staff', { buildings: ['Nowhere'] });
    const current = `/meetings/${other.meetings[1].id}`;
    for (const caller of [teacher, clerk]) {
      const paths = [
        `/classes/${other.code}/attendance`,
        `${current}/attendance`,
        `${current}/door-code`,
        `/attendance/at-risk?class=${other.code}`,
      ];
      for (const path of paths)
        expect([path, (await caller.get(path)).status]).toEqual([path, 403]);
      expect((await mark(caller, other.meetings[0], other.students, 'present')).status).toBe(403);
    }
    await eventually(async () =>
      expect((await teacher.all('/attendance/at-risk')).map((it) => it.class)).toEqual([own.code]),
    );
    expect(await clerk.read('/attendance/at-risk')).toMatchObject({ items: [], total: 0 });

    const path = `/students/${own.students[0].id}/attendance`;
    expect(await clerk.all(path)).toEqual([]);
    const phone = await api.issue('student', { studentId: own.students[0].id });
    expect(await phone.all(path)).toMatchObject([
      {
        class: own.code,
        percentage: 0,
        toCome: 2,
        absencesLeft: 0,
        overLimit: false,
        meetings: [{ status: 'absent' }, {}, {}],
      },
    ]);
    expect((await phone.get(`/students/${other.students[0].id}/attendance`)).status).toBe(403);
  });

  test('a mark needs a reason, goes in the trail once, and is refused where it cannot be true', async () => {
    const made = await ownClass(['Ana', 'Bia']);
    const [[past, , coming], [ana, bia]] = [made.meetings, made.students];
    await made.upload([bia, -1440]);
    expect((await mark(teacher, past, [ana], 'excused', ' ')).status).toBe(400);
    expect(await mark(teacher, past, [ana, await api.student()], 'present')).toMatchObject(
      refusal(409, 'not_on_roll'),
    );
    expect(await mark(teacher, coming, [ana], 'present')).toMatchObject(
      refusal(409, 'meeting_not_begun'),
    );
    expect(await atRiskIn(teacher, made)).toEqual(['Ana']);

    const replies = await Promise.all(
      [1, 2].map(() => mark(teacher, past, [ana], 'excused', 'Reservist')),
    );
    for (const { body } of replies) {
      expect(body.items[0]).toMatchObject({
        status: 'excused',
        mark: { reason: 'Reservist', author: 'Rui Prado' },
      });
    }
    expect(await atRiskIn(teacher, made)).toEqual([]);
    expect(await entriesOf(api, { studentId: ana.id, action: 'attendance.marked' })).toMatchObject([
      {
        actor: { name: 'Rui Prado' },
        before: { attendance: 'absent' },
        after: { class: made.code, attendance: 'excused', reason: 'Reservist' },
      },
    ]);
    await mark(teacher, coming, [ana], 'excused', 'Reservist');
    expect((await statusesOf(teacher, made)).Ana).toBe('excused expected excused');
  });

  test("marks are in a student's copy, and go with the student or the class", async () => {
    const made = await ownClass(['Ana', 'Bia', 'Caio']);
    const [erased, deleted] = made.students;
    await mark(teacher, made.meetings[0], made.students, 'absent', 'Went to Paraty');
    expect(await atRiskIn(api, made)).toHaveLength(3);
    expect(await api.read(`/students/${erased.id}/data`)).toMatchObject({
      attendance: [{ class: made.code, held: 1, attended: 0 }],
      marks: [{ status: 'absent', reason: 'Went to Paraty', author: 'Rui Prado' }],
      standings: [{ listed: true }],
    });
    await api.ok('POST', `/students/${erased.id}/erase`);
    await api.ok('DELETE', `/students/${deleted.id}`);
    expect(await atRiskIn(api, made)).toEqual(['Caio']);
    expect(Object.keys(await statusesOf(api, made))).toEqual(['Caio']);
    expect(JSON.stringify(await entriesOf(api, { studentId: erased.id }))).not.toContain('Paraty');

    await api.ok('DELETE', `/classes/${made.code}`);
    expect(await api.read(`/students/${made.students[2].id}/data`)).toMatchObject({
      attendance: [],
      marks: [],
      standings: [],
    });
  });
}
