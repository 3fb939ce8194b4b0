import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import writeXlsx from 'write-excel-file/node';
import { imported, lines, outcome, studentCalled, upload } from './files.js';

const CLEAN = lines(
  'matricula,name,cpf,email,card',
  '0071,João Conceição,012.345.678-90,joao@example.edu,00A1',
  '0072,"Araújo, André",52998224725,,',
);
const BRAZILIAN = lines(
  'MATRÍCULA;Nome Completo;CPF;E-mail;Cartão;Curso',
  '0071; João Conceição ;1234567890;joao@example.edu;00A1;Física',
  ';;;;;',
  '0072;Araújo, André;529.982.247-25;;;',
);

export function imports(catraca) {
  const { api } = catraca;
  const students = (file, query?) => imported(api, 'students', file, query);
  const rooms = (file, query?) => imported(api, 'rooms', file, query);

  test('a dry run stores nothing, and importing twice changes nothing', async () => {
    expect(await students(CLEAN, 'dryRun=true')).toEqual(outcome({ created: 2 }));
    expect(await studentCalled(api, '0071')).toBeUndefined();
    expect(await students(CLEAN)).toEqual(outcome({ created: 2 }));
    const first = await studentCalled(api, '0071');
    expect(first).toMatchObject({
      name: 'João Conceição',
      cpf: '01234567890',
      card: '00A1',
      version: 1,
    });
    expect(await students(CLEAN)).toEqual(outcome({ unchanged: 2 }));
    expect(await studentCalled(api, '0071')).toEqual(first);
  });

  test.each([
    ['Portuguese in Windows-1252', () => Buffer.from(BRAZILIAN, 'latin1')],
    ['a sep= line and a title', () => `\ufeffsep=;\r\nAlunos de 2025\r\n\r\n${BRAZILIAN}`],
    ['tabs in UTF-16', () => Buffer.from(`\ufeff${BRAZILIAN.replaceAll(';', '\t')}`, 'utf16le')],
    [
      'surnames apart',
      () => lines('RA;Nome;Sobrenome', '0071;João;Conceição', '0072;Araújo, André;André'),
    ],
    [
      'XLSX, with CPFs as numbers',
      () =>
        writeXlsx([
          ['Alunos'],
          [],
          ['Nome', 'Matrícula', 'CPF'],
          ['João Conceição', '0071', 1234567890],
          ['Araújo, André', '0072', 52998224725],
        ]).toBuffer(),
    ],
  ])('%s gives the same students as the clean file', async (_, file) => {
    expect(await students(await file())).toEqual(outcome({ unchanged: 2 }));
  });

  test('each rejected row is named with its reason, and the others are stored', async () => {
    const file = lines(
      'Title',
      'matricula,name,cpf,email,card,active',
      'r1,Ana,,,,não',
      'r2,,,,,',
      'r3,Bia,111.444.777-00,,,',
      'r4,Caio,,nobody,,maybe',
      'r1,Ana again,,,,',
      '2.02401E+11,Davi,,,,',
      'r5,Eva,,,00A1,',
      'r6,Lima, Gil,,,,yes',
      '0072,André Araújo,,,,',
    );
    const reasons = [
      [4, 'name: is required'],
      [5, 'cpf: has wrong check digits'],
      [6, 'email: must be an email address; active: must be yes or no'],
      [7, 'matricula: is also in row 3'],
      [8, 'matricula: was rounded by a spreadsheet'],
      [9, 'card: belongs to matricula 0071'],
      [10, 'more cells than the header'],
    ];
    const rejected = reasons.map(([row, text]) => ({ row, reason: expect.stringContaining(text) }));
    for (const query of ['dryRun=true', '']) {
      expect(await students(file, query)).toEqual(outcome({ created: 1, updated: 1, rejected }));
    }
    expect(await students(file)).toEqual(outcome({ unchanged: 2, rejected }));
    expect(await studentCalled(api, 'r1')).toMatchObject({ name: 'Ana', active: false });
    // An empty cell takes nothing away.
    expect(await studentCalled(api, '0072')).toMatchObject({
      name: 'André Araújo',
      cpf: '52998224725',
    });
  });

  test('a file whose zeros a spreadsheet dropped changes no card and duplicates no student', async () => {
    await students(lines('matricula,name,card', '00451,Rui Dias,', 'z1,Bia,000123'));
    const saved = lines('matricula,name,card', '451,Rui Dias,', 'z1,Bia,123', '71,Someone Else,');
    const rejected = [{ row: 2, reason: expect.stringContaining('this student is 00451') }];
    expect(await students(saved)).toEqual(outcome({ created: 1, unchanged: 1, rejected }));
    expect(await studentCalled(api, 'z1')).toMatchObject({ card: '000123' });
  });

  test('a fractional capacity in a workbook is not taken for thousands', async () => {
    const file = await writeXlsx([
      ['code', 'capacity'],
      ['area', 40.625],
    ]).toBuffer();
    const rejected = [{ row: 2, reason: 'capacity: must be a whole number' }];
    expect(await rooms(file)).toEqual(outcome({ rejected }));
  });

  test('cards that are handed on within one file all find their new holders', async () => {
    const cards = (shift) =>
      lines(
        'matricula,name,card',
        ...Array.from({ length: 450 }, (_, n) => `h${n},Ana,h${n + shift}`),
      );
    await students(cards(0));
    for (const query of ['dryRun=true', '']) {
      expect(await students(cards(1), query)).toEqual(outcome({ updated: 450 }));
    }
    expect(await studentCalled(api, 'h0')).toMatchObject({ card: 'h1' });
  });

  test('an import does not bring back an erased student', async () => {
    const file = lines('matricula,name', 'gone,Ana');
    await students(file);
    await api.ok('POST', `/students/${(await studentCalled(api, 'gone')).id}/erase`);
    const rejected = [{ row: 2, reason: expect.stringContaining('erased') }];
    expect(await students(file)).toEqual(outcome({ rejected }));
  });

  test("an import does not give an erased student's CPF to a student who is stored", async () => {
    const file = lines('matricula,name,cpf', 'erased,Ana,168.995.350-09', 'stays,Bia,');
    expect(await students(file)).toEqual(outcome({ created: 2 }));
    await api.ok('POST', `/students/${(await studentCalled(api, 'erased')).id}/erase`);
    const rejected = [
      { row: 2, reason: expect.stringContaining('erased'), code: 'student_erased' },
    ];
    expect(await students(lines('matricula,name,cpf', 'stays,Bia,16899535009'))).toEqual(
      outcome({ rejected }),
    );
  });

  test('rooms are read in Portuguese, and reach analytics', async () => {
    const file = lines(
      'Código;Capacidade;Tipo;Prédio;Fuso horário;Horário de funcionamento',
      'A-1;1.200;Auditório;Bloco A;America/Manaus;seg a sex 8h às 22h',
      'A-2;muitos;;;;',
      'A-3;10;cantina;;Mars/Base;',
      'Total;1.210;;;;',
    );
    const rejected = [
      { row: 3, reason: expect.stringMatching(/^capacity: must be a whole number/) },
      { row: 4, reason: expect.stringMatching(/^type: .*; timeZone: /) },
    ];
    expect(await rooms(file)).toEqual(outcome({ created: 1, rejected }));
    expect(await rooms(file)).toEqual(outcome({ unchanged: 1, rejected }));
    expect(await rooms(lines('code,capacity', 'A-1,900'))).toEqual(outcome({ updated: 1 }));
    const [room] = (await api.read('/rooms?code=A-1')).items;
    expect(room).toMatchObject({
      type: 'AUDITORIUM',
      building: 'Bloco A',
      timeZone: 'America/Manaus',
      openingHours: [
        { days: ['mon', 'tue', 'wed', 'thu', 'fri'], opens: '08:00', closes: '22:00' },
      ],
    });
    await api.expectAnalytics(room, { capacity: 900 });
  });

  test('a file that is wrong as a whole stores nothing, and only an admin imports', async () => {
    const many = Array.from({ length: 300 }, (_, n) => `w${n},Ana`);
    for (const [file, reason, message] of [
      [lines('matricula,name', ...many, `w,${'a'.repeat(70_000)}`), 'unreadable_file', 'Row 302'],
      [lines('matricula', 'w0'), 'missing_columns', '"name" or "nome"'],
      ['', 'unreadable_file', 'empty'],
    ]) {
      const { body } = await upload(api, 'students', file);
      expect(body).toMatchObject({
        status: 400,
        reason,
        message: expect.stringContaining(message),
      });
    }
    expect(await studentCalled(api, 'w0')).toBeUndefined();
    expect((await upload(await api.issue('staff'), 'students', CLEAN)).status).toBe(403);
  });

  test('the command prints the rejected rows, and exits with 2', async () => {
    await writeFile(
      join(catraca.folder, 'novos alunos.csv'),
      lines('matricula,name', 'c1,Ana', 'c2,'),
    );
    const { code, stdout } = await catraca.cli('checkin', [
      'import',
      'students',
      'novos alunos.csv',
    ]);
    expect(stdout).toBe(
      'Columns used: matricula, name\nRow 3: name: is required\n1 created, 0 updated, 0 unchanged, 1 rejected.\n',
    );
    expect(code).toBe(2);
  });
}
