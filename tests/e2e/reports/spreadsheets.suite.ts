import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import writeXlsx from 'write-excel-file/node';
import { coded, imported, lines, outcome, studentCalled, upload } from './files.js';

const SAMPLES = join(import.meta.dirname, '../../../packages/tables/test/cases');
const sample = (name) => readFile(join(SAMPLES, name));

const formatted = (value, format) => ({ value, type: Number, format });
const assigning = (columns) => `columns=${encodeURIComponent(JSON.stringify(columns))}`;

export function spreadsheets(catraca) {
  const { api } = catraca;
  const students = (file, query?) => imported(api, 'students', file, query);
  const rejection = (row, text) => coded({ row, reason: expect.stringMatching(text) });

  test('a sheet that pads its numbers with zeros duplicates nobody once it is saved as CSV', async () => {
    await students(lines('matricula;nome', '880123;Ana Paz', '880124;Bia Paz'));
    const padded = lines('matricula;nome', '00880123;Ana Paz', '00880124;Caio Paz');
    expect(await students(padded)).toEqual(outcome({ unchanged: 1, created: 1 }));
  });

  test.each([
    ['open-quote.csv', ['1 Ana Lima', '2 Bruno Reis', '3 Carla Dias', '4 Davi Luz'], []],
    ['v-and-is.xlsx', ['2026001 Ana Lima'], []],
    ['number-format.xlsx', ['0012-3 Ana Lima'], []],
    ['uncalculated.xlsx', [], [rejection(2, /formula/), rejection(3, /formula/)]],
    ['two-classes.xlsx', ['1 Ana Lima', '2 Bruno Reis'], []],
    ['workbook-at-root.xlsx', ['1 Ana Lima'], []],
  ])('%s gives %j', async (name, created, rejected) => {
    const reply = await students(await sample(name));
    expect(reply).toEqual(outcome({ created: created.length, rejected }));
    const stored = await Promise.all(reply.changes.map(({ key }) => studentCalled(api, key)));
    expect(stored.map((it) => `${it.matricula} ${it.name}`)).toEqual(created);
    for (const { id } of stored) await api.delete(`/students/${id}`);
  });

  test('a room code that became a date is rejected', async () => {
    expect(await imported(api, 'rooms', await sample('room-date.xlsx'))).toEqual(
      outcome({ rejected: [rejection(2, /^code: .*date/)] }),
    );
  });

  test('a student who is stored under the bare digits is not duplicated', async () => {
    await students(lines('matricula,name,card', '8123,Rui Sá,55123', '8124,Eva,', '8125,Gil,'));
    await api.ok('POST', `/students/${(await studentCalled(api, '8125')).id}/erase`);
    const shown = (number) => formatted(number, '00000"-"0');
    const file = await writeXlsx([
      ['Matrícula', 'Nome', 'Cartão', 'E-mail'],
      [shown(8123), 'RUI SA', shown(55123), 'rui@example.edu'],
      [shown(8124), 'Somebody Else'],
      [shown(8125), 'Gil'],
      ['8123', 'Rui Sá'],
    ]).toBuffer();
    const { rejected } = await students(file);
    expect(rejected).toEqual([
      rejection(2, /is also in row 5/),
      rejection(3, /may be 8124/),
      rejection(4, /erased/),
    ]);

    const once = await writeXlsx([
      ['Matrícula', 'Nome', 'Cartão', 'E-mail'],
      [shown(8123), 'Rui Sá', shown(55123), 'rui@example.edu'],
    ]).toBuffer();
    expect((await students(once)).changes).toEqual([
      { action: 'updated', key: '8123', name: 'Rui Sá', fields: ['email'] },
    ]);
    const savedAsCsv = lines('matricula,name', '00812-3,Rui Sá');
    expect(await students(savedAsCsv)).toEqual(outcome({ unchanged: 1 }));
    expect(await studentCalled(api, '00812-3')).toBeUndefined();
  });

  test('every sheet, column and row is used or named', async () => {
    const header = ['Matrícula', 'Nome', 'Cartão', 'Curso'];
    const file = await writeXlsx([
      { sheet: 'Manhã', data: [header, ['tab1', 'Ana', '-', 'Física'], ['tab2', 'Bia', '-']] },
      { sheet: 'Notas', data: [['Leia antes de editar']] },
      { sheet: 'Noite', data: [header, ['tab1', 'Ana'], ['tab3', 'Caio', 'N/A'], ['Total', 4]] },
    ]).toBuffer();
    expect(await students(file)).toMatchObject({
      changes: ['tab1', 'tab2', 'tab3'].map((key) => ({ action: 'created', key })),
      rejected: [
        { sheet: 'Noite', row: 2, reason: 'matricula: is also in row 2 of sheet "Manhã"' },
      ],
      columns: { used: ['Matrícula', 'Nome', 'Cartão'], ignored: ['Curso'] },
      sheets: { read: ['Manhã', 'Noite'], skipped: ['Notas'] },
      skippedRows: [{ sheet: 'Noite', row: 4 }],
    });
    expect(await studentCalled(api, 'tab3')).toMatchObject({ card: null });
  });

  test("an academic system's status says who has left, and an unknown one is not guessed", async () => {
    await students(lines('matricula,name', 'e1,Ana', 'e2,Bia', 'e3,Caio'));
    const file = lines(
      'Matrícula;Nome;Situação no Período;Situação no Curso',
      'e1;Ana;Em aberto;Matriculado',
      'e2;Bia;Em aberto;Trancado Voluntariamente',
      'e3;Caio;Em aberto;Transferido Interno',
    );
    expect(await students(file)).toMatchObject({
      unchanged: 1,
      changes: [{ action: 'deactivated', key: 'e2', name: 'Bia' }],
      rejected: [rejection(4, /^status: "Transferido Interno"/)],
      columns: { ignored: ['Situação no Período'] },
    });
    expect(await studentCalled(api, 'e2')).toMatchObject({ active: false });
    expect(await studentCalled(api, 'e3')).toMatchObject({ active: true });
  });

  test('a column is assigned or ignored by hand', async () => {
    const file = lines('Cód. Pessoa;Nome;Status', 'a1;Ana;Pago');
    const { body } = await upload(api, 'students', file);
    expect(body.reason).toBe('missing_columns');
    expect(body.errors.map(({ field }) => field)).toEqual(['Cód. Pessoa', 'Nome', 'Status']);
    for (const query of ['columns={', assigning({ Nome: 'age' }), assigning({ Nada: 'card' })]) {
      expect((await upload(api, 'students', file, query)).status).toBe(400);
    }

    await writeFile(join(catraca.folder, 'pessoas.csv'), file);
    const columns = ['--column', 'Cód. Pessoa=matricula', '--column', 'Status='];
    const command = ['import', 'students', 'pessoas.csv', '--dry-run', ...columns];
    expect((await catraca.cli('checkin', command)).stdout.split('\n')).toEqual([
      'Columns used: Cód. Pessoa, Nome',
      'Columns ignored: Status',
      'created: a1 Ana',
      '1 created, 0 updated, 0 unchanged, 0 rejected.',
      'This was a dry run. Nothing was stored.',
      '',
    ]);
  });

  test('rooms are read as a secretary types them, and get the defaults of any new room', async () => {
    const file = lines(
      'Sala;Capacidade;Tipo;Horário;seatHoldMinutes',
      'L-1;20;Lab. de informática;2ª a 6ª, 7h30 às 22h;30',
      'L-2;30;Sala de aula;-;',
      'Total de salas: 2;50;;;',
    );
    expect(await imported(api, 'rooms', file)).toEqual(outcome({ created: 2 }));
    const [lab, classroom] = await Promise.all(
      ['L-1', 'L-2'].map(async (code) => (await api.read(`/rooms?code=${code}`)).items[0]),
    );
    expect(lab).toMatchObject({
      type: 'LABORATORY',
      seatHoldMinutes: 30,
      openingHours: [{ opens: '07:30' }],
    });
    const { id, code, createdAt, updatedAt, ...defaults } = await api.room(30);
    expect(classroom).toMatchObject(defaults);
  });
}
