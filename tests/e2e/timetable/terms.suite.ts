import { atRiskIn, DAY, mark, registerOf } from '../attendance/support.js';
import { enrol, enrolledIn } from '../enrolments/support.js';
import { imported, lines, zip } from '../reports/files.js';
import { calendar, COLUMNS, meetingsOf, newCode, signInTeacher } from './support.js';

const day = (days) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);

export function terms(catraca) {
  const { api } = catraca;
  const send = (rows, query?) => imported(api, 'timetable', lines(COLUMNS, ...rows), query);
  const classesOf = (code, caller = api) => caller.all(`/classes?q=${code}`);
  const matriculas = (...students) => students.map((it) => it.matricula).sort();
  async function setUp() {
    const [code, room] = [
      newCode('MAT'),
      await api.room(30, { code: newCode('R'), timeZone: 'UTC' }),
    ];
    const row = (from, to, teacher = '') =>
      `${code},Cálculo,${room.code},daily,8,10,${from},${to},${teacher}`;
    return { code, room, row };
  }

  test('the second term has its own register, students, teacher and alerts, and the first stays', async () => {
    const [{ code, row }, teacher] = [await setUp(), await signInTeacher(api)];
    const [ana, bia, caio] = await Promise.all(
      ['Ana', 'Bia', 'Caio'].map((name) => api.student({ name })),
    );
    const [earlier, later] = [
      row(day(-90), day(-87), teacher.username),
      row(day(-3), day(-2), 'lia'),
    ];
    await send([earlier]);
    await enrol(api, { code }, [ana, bia]);
    for (const it of await meetingsOf(api, code)) await mark(api, it, [ana], 'absent');

    const preview = await send([later], 'dryRun=true');
    const [first, second] = [-90, -3].map((it) => ({ code: `${code} (${day(it).slice(0, 7)})` }));
    expect(preview).toMatchObject({ created: 1, newTerms: [second.code] });
    expect(await send([later])).toEqual(preview);
    await enrol(api, { code }, [ana, caio]);
    const [one, two] = await meetingsOf(api, code);
    await mark(api, one, [ana, caio], 'present');
    await mark(api, two, [caio], 'absent');

    for (const rows of [[earlier], [later], [later, earlier]])
      expect(await send(rows)).toMatchObject({ created: 0, updated: 0, unchanged: rows.length });
    for (const list of [
      [ana, bia],
      [ana, caio],
    ])
      expect(await enrol(api, { code }, list)).toMatchObject({ created: 0, unchanged: 2 });
    expect(await registerOf(api, { code })).toMatchObject({
      class: second.code,
      items: [
        { name: 'Ana', held: 1, percentage: 100 },
        { name: 'Caio', held: 2, percentage: 50 },
      ],
    });
    expect((await registerOf(teacher, first)).items).toMatchObject([
      { held: 4, percentage: 0 },
      { name: 'Bia' },
    ]);
    expect([await atRiskIn(api, first), await atRiskIn(api, second)]).toEqual([['Ana'], ['Caio']]);
    expect(await classesOf(code, teacher)).toMatchObject([first]);
    expect((await teacher.get(`/classes/${code}/attendance`)).status).toBe(403);
    expect((await api.delete(`/classes/${code}`)).body.reason).toBe('code_of_several_terms');
  });

  test('while a term runs, its code and its list stay its own, and a new list is for the next', async () => {
    const { code, row } = await setUp();
    const [ana, bia, caio, davi] = await api.students(4);
    await send([row(day(-10), day(2))]);
    await enrol(api, { code }, [ana, bia]);
    const { newTerms } = await send([row(day(40), day(45))]);
    expect(await enrol(api, { code }, [ana, bia])).toMatchObject({ unchanged: 2 });
    await enrol(api, { code }, [ana, caio]);
    await enrol(api, { code }, [davi], { from: day(-1) });
    expect(await enrolledIn(api, code)).toEqual(matriculas(ana, bia, davi));
    expect(await enrolledIn(api, newTerms[0])).toEqual(matriculas(ana, caio));
  });

  test("the next term's list does not go into the last one's register for want of a timetable", async () => {
    const { code, row } = await setUp();
    const [ana, bia, caio] = await api.students(3);
    await send([row(day(-40), day(-35))]);
    await enrol(api, { code }, [ana, bia]);
    await catraca.sql('checkin', 'UPDATE checkin_classes SET createdAt = 0 WHERE code = ?', [code]);
    const rows = [
      `${code},${ana.matricula},${day(5)}`,
      `${code},${bia.matricula},`,
      `${code},${caio.matricula},`,
    ];
    expect(await imported(api, 'enrolments', lines('class,matricula,from', ...rows))).toMatchObject(
      {
        created: 0,
        rejected: rows.map(() => ({ code: 'class_term_over' })),
      },
    );
  });

  test('a calendar of two terms makes two classes, and one that drops a term withdraws it', async () => {
    const { code, room } = await setUp();
    const series = (start) => [
      ...[`UID:${code}${start}`, `SUMMARY:${code}`, `LOCATION:${room.code}`],
      ...[`DTSTART:${start}T080000Z`, 'DURATION:PT2H', 'RRULE:FREQ=WEEKLY;COUNT=18'],
    ];
    const sendOf = (...starts) =>
      imported(
        api,
        'timetable',
        calendar(code, ...starts.map(series)),
        'from=2080-01-01&to=2080-12-31',
      );
    expect((await sendOf('20800304', '20800729')).changes).toMatchObject([
      { key: `${code} (2080-03)`, meetings: { created: 18 } },
      { key: `${code} (2080-07)`, meetings: { created: 18 } },
    ]);
    expect(await sendOf('20800304', '20800729')).toMatchObject({ unchanged: 2, changes: [] });
    await sendOf('20800304');
    expect(await classesOf(code)).toMatchObject([{ meetings: 18 }, { meetings: 0 }]);
  });

  test("a bundle's classes go to the terms of their academic sessions", async () => {
    const { code, row } = await setUp();
    const [ana, bia] = await api.students(2);
    await send([row('2080-03-04', '2080-03-08')]);
    const file = zip({
      'manifest.csv': lines('propertyName,value', 'oneroster.version,1.1', 'file.enrollments,bulk'),
      'users.csv': lines('sourcedId,identifier', `u1,${ana.matricula}`, `u2,${bia.matricula}`),
      'academicSessions.csv': lines(
        'sourcedId,startDate,endDate',
        't1,2080-03-01,2080-07-01',
        't2,2080-08-01,2080-12-20',
      ),
      'classes.csv': lines('sourcedId,classCode,termSourcedIds', `c2,${code},t2`, `c1,${code},t1`),
      'enrollments.csv': lines(
        'classSourcedId,userSourcedId,role',
        'c1,u1,student',
        'c2,u2,student',
      ),
    });
    const preview = await imported(api, 'enrolments', file, 'dryRun=true');
    expect(preview).toMatchObject({ warnings: [], bundle: { newClasses: [`${code} (2080-08)`] } });
    expect(await imported(api, 'enrolments', file)).toEqual(preview);
    expect(await imported(api, 'enrolments', file)).toMatchObject({
      unchanged: 2,
      bundle: { classesCreated: 0 },
    });
    expect(await send([row('2080-08-05', '2080-08-09')])).toMatchObject({ created: 0, updated: 1 });
    expect(await enrolledIn(api, `${code} (2080-03)`)).toEqual([ana.matricula]);
    expect(await enrolledIn(api, `${code} (2080-08)`)).toEqual([bia.matricula]);
  });
}
