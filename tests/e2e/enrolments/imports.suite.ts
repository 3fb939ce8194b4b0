import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import writeXlsxFile from 'write-excel-file/node';
import { imported, lines, upload } from '../reports/files.js';
import { addClass, newCode, signInTeacher } from '../timetable/support.js';
import { enrol, enrolledIn, enrolmentsOf } from './support.js';

const HOUR = 3_600_000;

export function enrolmentImports(catraca) {
  const { api } = catraca;
  const send = (rows, query?) => imported(api, 'enrolments', lines(...rows), query);

  /** A class that met yesterday, and students whose matrículas and names are in order. */
  async function setUp(count, roomFields = {}) {
    const room = await api.room(30, roomFields);
    const start = Date.now() - 24 * HOUR;
    const group = await addClass(api, room, [[start, start + HOUR]], { code: newCode('MAT') });
    const [prefix, students] = [newCode('m1'), []];
    for (let n = 0; n < count; n += 1)
      students.push(await api.student({ matricula: `${prefix}-${n}`, name: `Aluno ${n}` }));
    const row = ({ matricula }) => `${group.code},${matricula}`;
    return { group, code: group.code, students, row, ids: students.map((it) => it.matricula) };
  }

  test('a preview names unmatched students and classes and stores nothing, and a repeat changes nothing', async () => {
    const { code, ids } = await setUp(2, { timeZone: 'America/New_York' });
    const rows = [
      'Relatório de matrículas;;;;',
      'Turma;Matrícula;Início;Até;Curso',
      `${code.toLowerCase()};${ids[0]};;;Física`,
      `${code};${ids[1]};09/03/2080;10/03/2080;Física`,
      `${code};${ids[0]};;;Física`,
      `${code};9990001;;;`,
      `NOWHERE1;${ids[0]};;;`,
      `${code};${ids[1]};31/02/2080;;`,
      `${code};2.02E+11;;;`,
      'Total;7;;;',
    ];
    const preview = await send(rows, 'dryRun=true');
    expect(preview).toMatchObject({
      created: 2,
      changes: [{ action: 'created', class: code, key: ids[0], name: 'Aluno 0' }, { key: ids[1] }],
      rejected: [
        { row: 5, reason: 'matricula: is also in row 3' },
        { row: 6, code: 'student_unmatched' },
        { row: 7, code: 'class_unmatched' },
        { row: 8, reason: expect.stringMatching(/^from: must be a date/) },
        { row: 9, reason: expect.stringContaining('rounded') },
      ],
      unmatchedStudents: ['9990001'],
      unmatchedClasses: ['NOWHERE1'],
      columns: { ignored: ['Curso'] },
      skippedRows: [{ row: 1 }, { row: 10 }],
    });
    expect(await enrolmentsOf(api, code)).toEqual([]);

    expect(await send(rows)).toEqual(preview);
    expect(await send(rows)).toMatchObject({ created: 0, updated: 0, unchanged: 2, changes: [] });
    // Both days are included, on the room's calendar, across a change of its clocks.
    expect(await enrolmentsOf(api, code)).toMatchObject([
      { name: 'Aluno 0', startsAt: null, endsAt: null, origin: 'file' },
      { startsAt: '2080-03-09T05:00:00.000Z', endsAt: '2080-03-11T04:00:00.000Z' },
    ]);
  });

  test("one class's workbook, with a matrícula that lost its zeros, goes in from the command line", async () => {
    const { code } = await setUp(0);
    await api.student({ matricula: '00770123', name: 'Iara Luz' });
    await api.student({ matricula: '00770124', name: 'Ivo Paz' });
    const sheet = [
      ['RA', 'Nome'],
      [770123, 'IARA LUZ'],
      [770124, 'Somebody Else'],
    ].map((row) => row.map((value) => ({ value })));
    const path = join(catraca.folder, 'diario.xlsx');
    await writeFile(path, await writeXlsxFile(sheet).toBuffer());
    expect(
      await catraca.cli('checkin', ['import', 'enrolments', path, '--class', code]),
    ).toMatchObject({
      code: 2,
      stdout: expect.stringContaining('Students not found: 770124'),
    });
    expect(await enrolledIn(api, code)).toEqual(['00770123']);
  });

  test('those missing are ended only when asked, in the classes listed, and keep their past', async () => {
    const { group, code, students, ids, row } = await setUp(5);
    const [stays, leaves, mistyped, locked, guest] = students;
    const other = await addClass(api, undefined);
    await enrol(api, group, [stays, leaves, mistyped, locked]);
    await enrol(api, other, [leaves]);
    await api.ok('POST', `/classes/${code}/enrolments`, { studentId: guest.id });
    const rows = [
      'turma,matrícula,nome,situação',
      `${row(stays)},,Matriculado`,
      `${code},7typo,${mistyped.name},`,
      `${row(locked)},,TRANCADO`,
    ];
    const refusal = async (all, most) =>
      (await upload(api, 'enrolments', lines(...all), `endMissing=${most}`)).body.reason;
    expect(await refusal(rows, 0)).toBe('too_many_missing');
    expect(await refusal([...rows, `${code},#N/A,Ana,`], 9)).toBe('incomplete_roster');
    expect(await enrolledIn(api, code)).toEqual(ids);

    expect(await send(rows)).toMatchObject({
      ended: 1,
      missing: [{ key: leaves.matricula }],
      spared: [{ key: guest.matricula }],
    });
    expect(await send(rows, 'endMissing=1')).toMatchObject({ ended: 1, unchanged: 2 });
    expect(await send(rows, 'endMissing=0')).toMatchObject({ ended: 0, missingCount: 0 });
    expect(await enrolledIn(api, code)).toEqual([ids[0], ids[2], ids[4]]);
    expect(await enrolledIn(api, other.code)).toEqual([leaves.matricula]);
    expect((await enrolmentsOf(api, code))[1]).toMatchObject({ startsAt: null, hasEnded: true });
    expect(
      await api.all(`/audit?studentId=${leaves.id}&action=enrolment.edited_by_import`),
    ).toMatchObject([{ before: { endsAt: null }, after: { endsAt: expect.any(String) } }]);

    expect(await enrol(api, group, [leaves])).toMatchObject({ updated: 1 });
    expect(await enrolledIn(api, code)).toContain(leaves.matricula);
  });

  test('a student who is exempt from a class is not expected in it', async () => {
    const { students, row } = await setUp(2);
    const rows = [
      `${row(students[0])},DISPENSADO`,
      `${row(students[1])},Aproveitamento de estudos`,
    ];
    expect(await send(['turma,matrícula,situação', ...rows])).toMatchObject({
      rejected: [],
      neverEnrolled: 2,
    });
  });

  test('what staff did by hand outlives an import, and only its teacher sees a class', async () => {
    const { group, code, students, row } = await setUp(3);
    const [removed, late, mistake] = students;
    const path = `/classes/${code}/enrolments`;
    await enrol(api, group, [removed, mistake]);
    await api.ok('DELETE', `${path}/${removed.id}`);
    await api.ok('DELETE', `${path}/${mistake.id}?fromStart=true`);
    const { startsAt } = await api.ok('POST', path, { studentId: late.id, from: '2026-03-10' });
    expect((await api.post(path, { studentId: 'nobody' })).status).toBe(404);

    expect(
      await send(['class,matricula,status', `${row(removed)},`, `${row(late)},cancelado`]),
    ).toMatchObject({
      overruled: [{ code: 'enrolment_removed_by_staff' }, { code: 'enrolment_added_by_staff' }],
    });
    expect(await enrol(api, group, [late, mistake])).toMatchObject({ created: 0, unchanged: 1 });
    expect(await enrolmentsOf(api, code)).toMatchObject([
      { studentId: removed.id, hasEnded: true },
      { studentId: late.id, startsAt, origin: 'file' },
    ]);
    await api.ok('POST', path, { studentId: removed.id });
    expect(await enrol(api, group, [removed])).toMatchObject({ unchanged: 1, overruled: [] });

    const teacher = await signInTeacher(api);
    expect((await teacher.get(path)).status).toBe(403);
    await api.patch(`/classes/${code}`, group.version, { teachers: [teacher.username] });
    expect(await teacher.all(path, 1)).toHaveLength(2);
  });

  test("enrolments are in a student's copy, and go with a deletion or an erasure", async () => {
    const { group, code, students, row } = await setUp(3);
    const [erased, deleted] = students;
    await enrol(api, group, students);
    await api.ok('DELETE', `/classes/${code}/enrolments/${erased.id}`);
    expect(await api.read(`/students/${erased.id}/data`)).toMatchObject({
      enrolments: [{ class: code, name: 'Cálculo', startsAt: null }],
      removedFromClasses: [code],
    });
    await api.ok('POST', `/students/${erased.id}/erase`);
    await api.ok('DELETE', `/students/${deleted.id}`);
    const held = ['enrolments', 'enrolment_removals']
      .map((table) => `SELECT studentId FROM checkin_${table} WHERE classId = ?`)
      .join(' UNION ALL ');
    expect(await catraca.sql('checkin', held, [group.id, group.id])).toEqual([
      { studentId: students[2].id },
    ]);
    expect(await send(['class,matricula', row(erased)])).toMatchObject({
      rejected: [{ code: 'student_erased' }],
    });
  });
}
