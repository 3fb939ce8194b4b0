import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import writeXlsxFile from 'write-excel-file/node';
import { imported, lines, upload } from '../reports/files.js';
import { eventually } from '../support/eventually.js';
import {
  COLUMNS,
  editMeeting,
  MARCH,
  meetingsOf,
  newCode,
  signInTeacher,
  timesOf,
} from './support.js';

const TERM = `${MARCH}-04,${MARCH}-13`;

export function timetableSpreadsheets(catraca) {
  const { api } = catraca;
  const send = (rows, query?) => imported(api, 'timetable', lines(COLUMNS, ...rows), query);
  const setUp = async (fields = {}) => [
    newCode('MAT'),
    await api.room(30, { code: newCode('R'), ...fields }),
  ];

  test('a preview names what is wrong and stores nothing, and the same file twice changes nothing', async () => {
    const [code, room] = await setUp({ timeZone: 'America/New_York' });
    const rows = [
      `${code},Cálculo,${room.code.toLowerCase()},"seg, qua",8h,9h40,${TERM},nobody@campus.example`,
      `${code}B,Física,${room.code},Wed,09:00,11:00,${TERM},`,
      `${code}C,Química,Nowhere 9,Wed,09:00,11:00,${TERM},`,
      `${code}D,Química,${room.code},Wed,11:00,09:00,${TERM},`,
    ];
    const preview = await send(rows, 'dryRun=true');
    expect(preview).toMatchObject({
      created: 2,
      meetings: { created: 6 },
      rejected: [
        { row: 4, code: 'rooms_unmatched' },
        { row: 5, reason: 'ends: must be after the start' },
      ],
      unmatchedRooms: ['Nowhere 9'],
      unmatchedTeachers: ['nobody@campus.example'],
      doubleBooked: [{ room: room.code, classes: [code, `${code}B`], times: 2 }],
    });
    expect((await api.get(`/classes/${code}`)).status).toBe(404);

    expect(await send(rows)).toEqual(preview);
    const meetings = await meetingsOf(api, code);
    expect(meetings.map((it) => it.startsAt.slice(8, 16))).toEqual([
      '04T13:00',
      '06T13:00',
      '11T12:00',
      '13T12:00',
    ]);
    expect(meetings[0]).toMatchObject({ class: code, roomId: room.id, cancelled: false });

    expect(await send(rows)).toMatchObject({
      created: 0,
      updated: 0,
      unchanged: 2,
      doubleBooked: preview.doubleBooked,
    });
    expect(await meetingsOf(api, code)).toEqual(meetings);
    const later = await send([`${code}E,Artes,${room.code},seg,9h,10h,${TERM},`], 'dryRun=true');
    expect(later.doubleBooked).toMatchObject([{ classes: [code, `${code}E`] }]);
  });

  test("a subject's code and a class's number make one code", async () => {
    const [[code, room], ana] = await Promise.all([setUp(), api.student()]);
    const file = lines(
      'Código;Turma;Local;Horário',
      `${code};01;${room.code};2M12`,
      `${code};2;${room.code};3M12`,
      `${code}F;01;${room.code};4M12`,
    );
    const term = (month) => imported(api, 'timetable', file, `from=${month}-01&to=${month}-28`);
    const codes = [`${code}-01`, `${code}-02`, `${code}F-01`];
    expect(await term(MARCH)).toMatchObject({
      changes: codes.map((key) => ({ key })),
      newTerms: [],
    });
    const list = lines('Código da disciplina;Turma;Matrícula', `${code};02;${ana.matricula}`);
    expect((await imported(api, 'enrolments', list)).changes).toMatchObject([{ class: codes[1] }]);

    expect(await term('2080-04')).toMatchObject({ updated: 3, newTerms: [] });
  });

  test('dates with the names of months, or as the numbers that a spreadsheet keeps, are read', async () => {
    const [code, room] = await setUp();
    const row = (day, dates) => `${code},Cálculo,${room.code},${day},8,10,${dates},`;
    const rows = [row('seg', '04-Mar-80,5 de março de 2080'), row('qua', '65809,65811')];
    expect(await send(rows)).toMatchObject({ rejected: [], skippedRows: [] });
    expect(await timesOf(api, code)).toEqual(['04 08:00-10:00', '06 08:00-10:00']);
  });

  test('a corrected file moves and withdraws meetings, but not against staff, nor in another term', async () => {
    const [code, room] = await setUp();
    const row = (days, hours, dates = TERM) =>
      `${code},Cálculo,${room.code},${days},${hours},${dates},`;
    await send([
      row('seg/qua', '08:00,10:00'),
      row('seg', '08:00,10:00', `${MARCH}-25,${MARCH}-25`),
    ]);
    const [first, , second] = await meetingsOf(api, code);
    await editMeeting(api, first, { cancelled: true, reason: 'Greve' });
    await editMeeting(api, second, { startsAt: `${MARCH}-12T19:00:00-03:00` });

    const corrected = await send([row('seg', '14:00,16:00')]);
    expect(corrected).toMatchObject({
      updated: 1,
      meetings: { created: 0, changed: 2, withdrawn: 2, overruled: 2 },
    });
    expect(await timesOf(api, code)).toEqual([
      '04 14:00-16:00 staff',
      '12 19:00-21:00',
      '25 08:00-10:00',
    ]);
    expect(await api.read(`/meetings/${first.id}`)).toMatchObject({ reason: 'Greve' });

    await send([row('seg/qua', '08:00,10:00', `${MARCH}-04,${MARCH}-20`)]);
    expect(await meetingsOf(api, code)).toHaveLength(7);
    expect((await send([row('seg/qua', '08:00,10:00')])).meetings).toMatchObject({ withdrawn: 2 });
  });

  test('a rejected row withdraws nothing, and a class that is left out goes only when asked', async () => {
    const [code, room] = await setUp();
    const dates = '2081-03-03,2081-03-09';
    const row = (suffix, day, place = room.code) =>
      `${code}${suffix},Cálculo,${place},${day},8,10,${dates},`;
    await send([row('A', 'seg'), row('A', 'qua'), row('B', 'sex')]);
    const result = await send([row('A', 'seg'), row('A', 'qua', 'Typo')]);
    expect(result).toMatchObject({ meetings: { withdrawn: 0 }, missing: [{ key: `${code}B` }] });

    const file = lines(COLUMNS, row('A', 'seg'), row('A', 'qua'));
    expect(await upload(api, 'timetable', file, 'withdrawMissing=0')).toMatchObject({
      status: 409,
      body: { reason: 'too_many_missing' },
    });
    expect(await meetingsOf(api, `${code}B`)).toHaveLength(1);
    await imported(api, 'timetable', file, 'withdrawMissing=1');
    expect(await meetingsOf(api, `${code}B`)).toEqual([]);
    expect(await meetingsOf(api, `${code}A`)).toHaveLength(2);
  });

  test('a new room for the whole term leaves the meeting that students attended where it was', async () => {
    const [[code, room], [, other], student] = [await setUp(), await setUp(), await api.student()];
    const day = (ago) => new Date(Date.now() - ago * 86_400_000).toISOString().slice(0, 10);
    const [from, to] = [day(5), day(4)];
    const row = (place) => [`${code},Cálculo,${place.code},daily,8,10,${from},${to},`];
    await send(row(room));
    await imported(api, 'enrolments', lines('class,matricula', `${code},${student.matricula}`));
    const [{ startsAt: checkedInAt, endsAt: checkedOutAt }] = await meetingsOf(api, code);
    await api.ok('POST', '/visits', {
      studentId: student.id,
      roomId: room.id,
      checkedInAt,
      checkedOutAt,
      reason: 'Roll',
    });

    expect((await send(row(other))).meetings).toMatchObject({ kept: 1, changed: 1 });
    expect((await meetingsOf(api, code)).map((it) => it.roomId)).toEqual([room.id, other.id]);
  });

  test("a class stays at its hour when its room's zone is put right", async () => {
    const [code, room] = await setUp({ timeZone: 'UTC' });
    const rows = [`${code},Cálculo,${room.code},seg,8,10,${TERM},`];
    await send(rows);
    await api.patch(`/rooms/${room.id}`, 1, { timeZone: 'America/New_York' });
    await eventually(async () =>
      expect(await timesOf(api, code)).toEqual(['04 08:00-10:00', '11 08:00-10:00']),
    );
    expect(await send(rows)).toMatchObject({ unchanged: 1 });
  });

  test("SIGAA codes follow the campus's slot table, and say so while it is the default one", async () => {
    const [code, room] = await setUp();
    const file = lines(
      'Turma;Disciplina;Local;Horário;Vagas',
      `${code};Cálculo;${room.code};2M12 6N1234;40`,
    );
    const dates = `from=${MARCH}-04&to=${MARCH}-09`;
    expect((await imported(api, 'timetable', file)).rejected).toMatchObject([{ row: 2 }]);
    expect(await imported(api, 'timetable', file, dates)).toMatchObject({
      usedDefaultSlots: true,
      columns: { ignored: ['Vagas'] },
    });
    expect(await timesOf(api, code)).toEqual(['04 08:00-09:50', '08 19:00-22:30']);

    const { slots: usual } = await api.read('/timetable/slots');
    const hourly = (slot, hour) => ({ slot, starts: `${hour}:00`, ends: `${hour + 1}:00` });
    const slots = [
      hourly('M1', 10),
      hourly('M2', 11),
      ...[1, 2, 3, 4].map((n) => hourly(`N${n}`, 17 + n)),
    ];
    await api.ok('PUT', '/timetable/slots', { slots });
    expect(await imported(api, 'timetable', file, dates)).toMatchObject({
      usedDefaultSlots: false,
      meetings: { changed: 2 },
    });
    expect(await timesOf(api, code)).toEqual(['04 10:00-12:00', '08 18:00-22:00']);
    await api.ok('PUT', '/timetable/slots', { slots: usual });
  });

  test("a workbook's own times and dates are read, and two rooms at once are one meeting", async () => {
    const [[, room], [, other]] = [await setUp(), await setUp()];
    const code = newCode('Turma ');
    const time = (hours) => ({ type: Number, value: hours / 24, format: 'h:mm' });
    const date = (day) => ({
      type: Date,
      value: new Date(`${MARCH}-${day}`),
      format: 'dd/mm/yyyy',
    });
    const row = (place) => [
      code,
      place.code,
      'terça',
      time(7.5),
      time(9 + 1 / 6),
      date('04'),
      date('06'),
    ];
    const headings = ['Turma', 'Sala', 'Dia', 'Início', 'Fim', 'Data de início', 'Data de término'];
    const file = await writeXlsxFile([headings, row(room), row(other)]).toBuffer();
    expect(await imported(api, 'timetable', file)).toMatchObject({
      rejected: [],
      meetings: { created: 1 },
    });
    expect(await timesOf(api, code)).toEqual(['05 07:30-09:10']);
    for (const { id } of [room, other]) {
      expect(await api.all(`/meetings?roomId=${id}`)).toMatchObject([
        { roomId: id, rooms: [{}, {}] },
      ]);
    }
  });

  test('a teacher who is named before they exist sees that class alone, until staff say otherwise', async () => {
    const [code, room] = await setUp();
    const username = `${newCode('rui')}@campus.example`;
    const rows = [
      `${code},Cálculo,${room.code},seg,8,10,${TERM},${username.toUpperCase()}`,
      `${code}B,Física,${room.code},ter,8,10,${TERM},`,
    ];
    await send(rows);
    const teacher = await signInTeacher(api, username);
    expect(await teacher.all('/classes')).toMatchObject([
      { code, teachers: [{ name: 'Rui Prado', hasAccount: true }] },
    ]);
    expect((await teacher.all('/meetings')).map((it) => it.class)).toEqual([code, code]);
    const [{ id }] = await meetingsOf(api, `${code}B`);
    for (const path of [`/classes/${code}B`, `/meetings?class=${code}B`, `/meetings/${id}`]) {
      expect((await teacher.get(path)).status).toBe(403);
    }

    await api.patch(`/classes/${code}`, 1, { teachers: ['lia'] });
    await send(rows);
    expect(await teacher.all('/classes')).toEqual([]);
  });

  test("a renamed teacher keeps their class through the next import, and the former name's next holder gets none", async () => {
    const [code, room] = await setUp();
    const teacher = await signInTeacher(api);
    const { username } = teacher;
    const row = `${code},Cálculo,${room.code},mon,8,10,${MARCH}-04,${MARCH}-04,${username}`;
    const send = () => upload(api, 'timetable', lines(COLUMNS, row));
    await send();
    const { userId } = await teacher.read('/me');
    await api.patch(`/users/${userId}`, 1, { username: `new.${username}` });
    const successor = await signInTeacher(api, username);
    await send();
    expect(await teacher.all('/classes')).toMatchObject([
      { code, teachers: [{ username: `new.${username}` }] },
    ]);
    expect(await successor.all('/classes')).toEqual([]);
  });

  test("a deleted teacher's class goes to the username's next holder only if staff say so", async () => {
    const [code, room] = await setUp();
    const teacher = await signInTeacher(api);
    const { username } = teacher;
    const rows = [`${code},Cálculo,${room.code},mon,8,10,${TERM},${username}`];
    await send(rows);
    await api.ok('DELETE', `/users/${(await teacher.read('/me')).userId}`);
    const successor = await signInTeacher(api, username);
    await send(rows);
    expect(await successor.all('/classes')).toEqual([]);
    await api.patch(`/classes/${code}`, 1, { teachers: [username] });
    expect(await successor.all('/classes')).toMatchObject([{ code }]);
  });

  test('too many meetings, or no times at all, refuse the file by name', async () => {
    const [code, room] = await setUp();
    const endless = lines(
      COLUMNS,
      `${code},Cálculo,${room.code},mon-fri,8,10,2026-01-01,2062-01-01,`,
    );
    expect(await upload(api, 'timetable', endless)).toMatchObject({
      status: 413,
      body: { reason: 'too_many_meetings', message: expect.stringContaining(code) },
    });
    expect(
      (await upload(api, 'timetable', lines('class,room', `${code},${room.code}`))).body.reason,
    ).toBe('missing_columns');
    expect((await api.get(`/classes/${code}`)).status).toBe(404);
  });

  test('the command imports a file, and exits with 2 for a rejected row', async () => {
    const [code, room] = await setUp();
    const file = join(catraca.folder, 'grade.csv');
    await writeFile(
      file,
      lines(
        'class,room,schedule',
        `${code},${room.code},seg 8h-10h`,
        `${code}B,Nowhere,seg 8h-10h`,
      ),
    );
    const ended = await catraca.cli('checkin', [
      'import',
      'timetable',
      file,
      '--from',
      `${MARCH}-04`,
      '--to',
      `${MARCH}-10`,
    ]);
    expect(ended).toMatchObject({
      code: 2,
      stdout: expect.stringContaining('Row 3: No room is called "Nowhere".'),
    });
    expect(await timesOf(api, code)).toEqual(['04 08:00-10:00']);
  });
}
