import { enrol } from '../enrolments/support.js';
import { imported, lines } from '../reports/files.js';
import { addClass, COLUMNS, editMeeting, newCode } from '../timetable/support.js';
import { atRiskIn, DAY, iso, mark, openClass, registerOf, statusesOf } from './support.js';

/** In minutes. */
const NEXT_DAY = 1440;

export function registers(catraca) {
  const { api } = catraca;
  // At 10:00 in UTC, ten days ago.
  const start = (Math.floor(Date.now() / DAY) - 10) * DAY + (10 * DAY) / 24;
  const dateOf = (days) => iso(start + days * DAY).slice(0, 10);
  const daily = (count, length = 100) =>
    Array.from({ length: count }, (_, day) => [day * NEXT_DAY, day * NEXT_DAY + length]);

  test('a scan makes a student present, late or absent, by cut-offs that can be edited', async () => {
    const names = [
      'A too early',
      'B early',
      'C on the dot',
      'D late',
      'E later',
      'F at the end',
      'G gone',
      'H elsewhere',
    ];
    const made = await openClass(api, start, daily(1), names);
    const [a, b, c, d, e, f, g, h] = made.students;
    await made.upload(
      [a, -31],
      [b, -30],
      [c, 15],
      [d, 16],
      [e, 84],
      [f, 85],
      [g, -20],
      [g, 2, 'out'],
      [h, 0, 'in', await api.room()],
    );
    const statuses = async () => Object.values(await statusesOf(api, made)).join(' ');
    expect(await statuses()).toBe('absent present present late late absent absent absent');
    expect(await atRiskIn(api, made)).toHaveLength(4);

    const { version, ...usual } = await api.read('/attendance/rules');
    const strict = { ...usual, earlyMinutes: 45, lateAfterMinutes: 5, absentAfterMinutes: 15 };
    const backwards = await api.send('PUT', '/attendance/rules', {
      ...strict,
      absentAfterMinutes: 4,
    });
    expect(backwards.body.errors).toMatchObject([{ field: 'absentAfterMinutes' }]);
    const soon = await openClass(api, Date.now(), [[40, 100]], ['Ana', 'Bia']);
    await api.checkIn(soon.room, soon.students[0]);
    await api.ok('PUT', '/attendance/rules', strict);
    try {
      // The door holds their seats for the class, whether they came before the change or after it.
      await api.checkIn(soon.room, soon.students[1]);
      const held = 'SELECT classEndsAt FROM checkin_visits WHERE roomId = ?';
      expect(
        (await catraca.sql('checkin', held, [soon.room.id])).map((it) => Number(it.classEndsAt)),
      ).toEqual([soon.at(100), soon.at(100)]);
      expect(await statuses()).toBe('present present late absent absent absent absent absent');
      expect(await atRiskIn(api, made)).toHaveLength(5);
      const stale = await api.send('PUT', '/attendance/rules', usual, {
        'if-match': `"${version}"`,
      });
      expect(stale.status).toBe(412);
    } finally {
      await api.ok('PUT', '/attendance/rules', usual);
    }
  });

  test('one scan covers consecutive meetings of its class until the student leaves, and four missed are four absences', async () => {
    const slots = [
      [0, 50],
      [50, 100],
      [110, 160],
      [160, 210],
      [240, 290],
    ];
    const made = await openClass(api, start, slots, ['Ana', 'Bia', 'Caio', 'Davi']);
    const [ana, bia, caio, davi] = made.students;
    const next = await addClass(api, made.room, [[made.at(290), made.at(340)]]);
    await enrol(api, next, [ana, davi]);
    await made.upload(
      [ana, -5],
      [bia, 20],
      [bia, 112, 'out'],
      [caio, 240],
      [davi, 0],
      [davi, 235],
      [davi, 288],
    );
    expect(await statusesOf(api, made)).toEqual({
      Ana: 'present present present present absent',
      Bia: 'late present absent absent absent',
      Caio: 'absent absent absent absent present',
      Davi: 'present present present present present',
    });
    expect((await registerOf(api, made)).items[2]).toMatchObject({
      held: 5,
      attended: 1,
      percentage: 20,
    });
    expect(await statusesOf(api, next)).toEqual({ Ana: 'absent', Davi: 'present' });
  });

  test('cancelled, coming, unrecorded and pre-enrolment meetings count for nothing', async () => {
    const made = await openClass(
      api,
      start,
      [...daily(4), [20 * NEXT_DAY, 20 * NEXT_DAY + 100]],
      ['Ana', 'Bia'],
    );
    const [joiner, leaver, stranger] = await Promise.all(
      ['Joiner', 'Leaver', 'Stranger'].map((name) => api.student({ name })),
    );
    await enrol(api, made, [joiner], { from: dateOf(3) });
    await enrol(api, made, [leaver], { to: dateOf(0) });
    const [ana] = made.students;
    await made.upload(
      [ana, 0],
      [ana, NEXT_DAY],
      [stranger, 2 * NEXT_DAY],
      [ana, 3 * NEXT_DAY],
      [joiner, 3 * NEXT_DAY],
    );
    await editMeeting(api, made.meetings[1], { cancelled: true });
    expect(await statusesOf(api, made)).toEqual({
      Ana: 'present not_recorded present expected',
      Bia: 'absent not_recorded absent expected',
      Joiner: '- - present expected',
      Leaver: 'absent - - -',
    });
    expect((await registerOf(api, made)).items).toMatchObject([
      {
        studentId: ana.id,
        matricula: ana.matricula,
        held: 2,
        attended: 2,
        percentage: 100,
        atRisk: false,
      },
      {
        held: 2,
        attended: 0,
        percentage: 0,
        atRisk: true,
        overLimit: true,
        notRecorded: 1,
        toCome: 1,
      },
      { held: 1, attended: 1, percentage: 100 },
      { held: 1, attended: 0, hasLeft: true },
    ]);
    expect(await atRiskIn(api, made)).toEqual(['Bia']);
  });

  test('late uploads, corrections and marks change the register and the list', async () => {
    const made = await openClass(api, start, daily(1), ['Ana', 'Bia', 'Caio']);
    const [ana, bia, caio] = made.students;
    const [meeting] = made.meetings;
    const expectNow = async (statuses, atRisk) => {
      expect(Object.values(await statusesOf(api, made)).join(' ')).toBe(statuses);
      expect((await atRiskIn(api, made)).sort()).toEqual(atRisk);
    };
    await expectNow('not_recorded not_recorded not_recorded', []);
    await mark(api, meeting, [caio], 'absent');
    await expectNow('not_recorded not_recorded absent', ['Caio']);
    await made.upload([ana, 1]);
    await expectNow('present absent absent', ['Bia', 'Caio']);
    const [visitId] = await made.upload([bia, 30], [caio, 0]);
    await expectNow('present late absent', ['Caio']);
    await mark(api, meeting, [caio], null);
    await api.ok('POST', `/visits/${visitId}/void`, { reason: 'A borrowed card' });
    await expectNow('present absent present', ['Bia']);

    const stay = { checkedInAt: iso(made.at(-120)), checkedOutAt: iso(made.at(100)) };
    await api.ok('POST', '/visits', {
      studentId: bia.id,
      roomId: made.room.id,
      ...stay,
      reason: 'There all morning',
    });
    await expectNow('present present present', []);
  });

  test('a meeting that is moved keeps those who had come', async () => {
    const made = await openClass(api, start, daily(1), ['Ana', 'Bia', 'Caio']);
    const other = await api.room();
    await made.upload([made.students[0], 0], [made.students[1], 10, 'in', other]);
    await editMeeting(api, made.meetings[0], { roomIds: [other.id] });
    expect(await statusesOf(api, made)).toEqual({ Ana: 'present', Bia: 'present', Caio: 'absent' });
  });

  test('hours are weighed, 74.99% is never 75%, and the files say the same', async () => {
    const times = [
      [0, 1000],
      [NEXT_DAY, NEXT_DAY + 500],
      [2 * NEXT_DAY, 2 * NEXT_DAY + 500.1],
    ];
    const made = await openClass(api, start, times, ['=Ana', 'Bia']);
    const [ana, bia] = made.students;
    await made.upload([ana, 0], [ana, NEXT_DAY], [bia, 0], [bia, 2 * NEXT_DAY + 20]);
    expect((await registerOf(api, made)).items).toMatchObject([
      { held: 3, attended: 2, percentage: expect.closeTo(74.99625, 4), atRisk: true },
      { held: 3, attended: 2, percentage: expect.closeTo(75.00125, 4), atRisk: false },
    ]);

    const path = `/classes/${made.code}/attendance`;
    const [header, first, second] = (await api.get(`${path}?format=csv&inLanguage=pt`)).text.split(
      '\r\n',
    );
    expect(header).toContain(`Saiu da turma,${dateOf(0)} 10:00-02:40,`);
    expect(first).toBe(
      `${ana.matricula},'=Ana,3,2,74.99,Sim,Sim,0,2000.1,1500,Não,Presente,Presente,Falta`,
    );
    expect(second).toMatch(/,Bia,3,2,75,Não,.*,Presente,Falta,Atraso$/);
    const workbook = await api.get(`${path}?format=xlsx`);
    expect([workbook.headers.get('content-type'), workbook.text.slice(0, 2)]).toEqual([
      expect.stringContaining('spreadsheetml'),
      'PK',
    ]);
    const list = await api.get(`/attendance/at-risk?class=${made.code}&format=csv`);
    expect(list.text.split('\r\n').slice(1)).toEqual([
      `${ana.matricula},'=Ana,${made.code},Cálculo,3,2,74.99,true,true,0,2000.1,1500`,
      '',
    ]);
    expect((await api.all(path, 1)).map(({ name }) => name)).toEqual(['=Ana', 'Bia']);
    expect((await api.read(`/students/${ana.id}/data`)).registerExports).toHaveLength(2);
  });

  test("a class keeps its hour on the room's clock when the clocks go back", async () => {
    const year = new Date().getUTCFullYear() - 1;
    const sunday = 31 - new Date(Date.UTC(year, 9, 31)).getUTCDay();
    const day = (after) => iso(Date.UTC(year, 9, sunday + after)).slice(0, 10);
    const [code, room] = [newCode('GMT'), await api.room(9, { timeZone: 'Europe/London' })];
    await imported(
      api,
      'timetable',
      lines(COLUMNS, `${code},,${room.code},"fri, mon",09:00,10:00,${day(-2)},${day(1)},`),
    );
    const [ana, bia] = await Promise.all(['Ana', 'Bia'].map((name) => api.student({ name })));
    await enrol(api, { code }, [ana, bia]);
    for (const [student, after, hour] of [
      [ana, -2, '08'],
      [ana, 1, '09'],
      [bia, -2, '08'],
      [bia, 1, '08'],
    ]) {
      const stay = {
        checkedInAt: `${day(after)}T${hour}:00:00Z`,
        checkedOutAt: `${day(after)}T${hour}:55:00Z`,
      };
      await api.ok('POST', '/visits', {
        studentId: student.id,
        roomId: room.id,
        ...stay,
        reason: 'From paper',
      });
    }
    expect(await statusesOf(api, { code })).toEqual({
      Ana: 'present present',
      Bia: 'present absent',
    });

    const listed = async (query) =>
      (await api.all(`/attendance/at-risk?${query}`, 2)).filter((it) => it.class === code);
    expect(await atRiskIn(api, { code })).toEqual(['Bia']);
    expect(await listed('past=true')).toMatchObject([{ name: 'Bia', percentage: 50 }]);
    expect(await listed('past=false')).toEqual([]);
  });
}
