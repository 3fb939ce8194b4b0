import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { readSheet } from 'read-excel-file/node';
import writeXlsx from 'write-excel-file/node';
import { DateCell, NumberCell } from '../../packages/platform/src/http/table-cells.js';
import { writeWorkbook } from '../../packages/platform/src/http/xlsx/write-workbook.js';
import { read } from '../../packages/tables/test/support.js';

const HEADER = ['Matrícula', 'Nome', 'Cartão'];
const NAMES = ['João D’Ávila', 'Lima, Zoë', 'Ana "Nina" Sá', 'A & <B>; C', '=1+1', 'Éder _x0041_'];
/** Each format, with how it shows a number. */
const FORMATS = [
  ['General', (n) => `${n}`],
  ['000000000', (n) => `${n}`.padStart(9, '0')],
  ['00000000\\-0', (n) => `${n}`.padStart(9, '0').replace(/.$/, '-$&')],
  ['"RA"0', (n) => `RA${n}`],
  ['0"/2026"', (n) => `${n}/2026`],
];

const classes = ['Manhã', 'Tarde & noite'].map((sheet, at) => ({
  sheet,
  people: Array.from({ length: 30 }, (_, n) => {
    const [format, show] = FORMATS[n % FORMATS.length];
    const value = (at * 30 + n + 1) ** 4;
    const [name, card] = [NAMES[n % NAMES.length], `00${at}${n + 1}`];
    return { cells: [{ value, format }, name, card], text: `${show(value)}|${name}|${card}` };
  }),
}));
const source = (sheets) => sheets.flatMap(({ people }) => people.map(({ text }) => text));

const EXPORTED = [
  ['007', '007'],
  ['35240112345678000195550010000000011000000010', '35240112345678000195550010000000011000000010'],
  ['=1+1', '=1+1'],
  ['-5.10', '-5.10'],
  ['<a> & "b"\nç 🎓 _x0041_', '<a> & "b"\nç 🎓 _x0041_'],
  [new NumberCell('-5.10'), -5.1],
  [new NumberCell('12345678901234567.8'), '12345678901234567.8'],
  [202600100200, 202600100200],
  [0.4375, 0.4375],
  [false, false],
  [new DateCell('2026-03-01'), new Date('2026-03-01Z')],
  [new DateCell('2026-03-02T00:00:00.000Z', 'America/Sao_Paulo'), new Date('2026-03-01T21:00Z')],
];

let folder;
const saved = (path) => readFile(join(folder, path));

function convert(format, target, files) {
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
  const args = [profile, '--headless', '--convert-to', format, '--outdir', target];
  return promisify(execFile)('soffice', [...args, ...files], { cwd: folder, timeout: 150_000 });
}

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'catraca-office-'));
  const files = {
    'classes.xlsx': await writeXlsx(
      classes.map(({ sheet, people }) => ({
        sheet,
        data: [
          [{ value: 'Alunos de 2026', columnSpan: 3 }, null, null],
          HEADER,
          ...people.map(({ cells }) => cells),
          ['Total', { type: 'Formula', value: 'COUNTA(B3:B32)' }],
        ],
      })),
    ).toBuffer(),
    'formulas.xlsx': await readFile(
      join(import.meta.dirname, '../../packages/tables/test/cases/uncalculated.xlsx'),
    ),
    'export.xlsx': writeWorkbook([['value'], ...EXPORTED.map(([cell]) => [cell])]),
    'typed.csv': 'matricula,nome\n2026001,Ana\n2026-03-01,Bia\n',
  };
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), content);
  await convert('xlsx', 'xlsx', Object.keys(files));
  // Semicolons and Windows-1252, with cells as they are shown.
  await convert('csv:Text - txt - csv (StarCalc):59,34,1', 'csv', ['classes.xlsx']);
}, 320_000);

afterAll(() => rm(folder, { recursive: true, force: true }));

test('a workbook that LibreOffice wrote reads as its source', async () => {
  expect(await read(await saved('xlsx/classes.xlsx'))).toMatchObject({
    kept: source(classes),
    faults: [],
    sheets: { read: classes.map(({ sheet }) => sheet) },
    skippedRows: [{ row: 1 }, { text: 'Total | 30' }, { row: 1 }, { text: 'Total | 30' }],
  });
});

test('so does the CSV file in which it wrote what the first sheet shows', async () => {
  const { kept, faults } = await read(await saved('csv/classes.csv'));
  expect([kept, faults]).toEqual([source(classes.slice(0, 1)), []]);
});

test('formulas with no result are read once it has saved them, as the rejection advises', async () => {
  const { kept, faults } = await read(await saved('xlsx/formulas.xlsx'));
  expect([kept, faults]).toEqual([['001|Ana Lima|não', '002|Bruno Reis|'], []]);
});

test('a code that it took for a date is rejected', async () => {
  expect(await read(await saved('xlsx/typed.xlsx'))).toMatchObject({
    kept: ['2026001|Ana'],
    faults: [expect.stringMatching(/^3 id: was turned into a date/)],
  });
});

test('it reads an export back unchanged', async () => {
  const rows = await readSheet(await saved('xlsx/export.xlsx'));
  expect(rows).toEqual([['value'], ...EXPORTED.map(([, value]) => [value])]);
});
