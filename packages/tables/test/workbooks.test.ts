import { partsOf, read, ROOMS, workbook, zip } from './support.js';

const HEADER = ['Matrícula', 'Nome'];
const withId = (cell, settings) => read(workbook([{ rows: [HEADER, [cell, 'Ana']] }], settings));

describe('an identifier', () => {
  test.each([
    [123, '0000\\-0', '0012-3'],
    [123, '"RA"000000', 'RA000123'],
    [1234567890, '000\\.000\\.000\\-00', '012.345.678-90'],
    [1.1, '0.00', '1.10'],
    [42, '[<100]"A"000;0', 'A042'],
    [42, '[Red]0000_)', '0042'],
    ['42', '"T-"@', 'T-42'],
    [202600100200, 'General', '202600100200'],
    [202600100200, 11, '202600100200'],
    [2026001, 3, '2026001'],
    [2026001, '_-* #,##0_-;\\-* #,##0_-;_-* "-"??_-;_-@_-', '2026001'],
    [123, '000,000', '000123'],
    [123, '@', '123'],
    [123, ';;;', '123'],
    [123, '0"', '123'],
  ])('%s in the format %s is %s', async (value, format, shown) => {
    const [row] = (await withId([value, format])).rows;
    expect(row.cells.id).toBe(shown);
    expect(row.bare?.id ?? shown).toBe(String(value));
  });

  test.each([14, 17, 20, 22, 46, 58, 'd/m', '[$-416]mmm\\-yy;@'])(
    'in the date format %s is rejected',
    async (format) => {
      expect((await withId([46082, format])).faults[0]).toMatch(/^2 id: was turned into a date/);
    },
  );

  test.each([
    ['<c t="d"><v>2026-03-01T00:00:00</v></c>', /date/],
    ['<c t="e"><f>A1</f><v>#SPILL!</v></c>', /error/],
    ['<c><f>1+1</f></c>', /formula/],
    ['<c t="str"><f t="shared" si="0"/></c>', /formula/],
  ])('written as %s is rejected', async (cell, fault) => {
    expect((await withId(cell)).faults[0]).toMatch(fault);
  });

  test.each([
    '<c t="str"><f>"00"&amp;7</f><v>007</v></c>',
    '<c t="inlineStr"><v>007</v></c>',
    '<c t="inlineStr"><v>7</v><is><r><t>0</t></r><r><t>07</t></r></is></c>',
    '<c r="a2" t="str"><v>00_x0037_</v></c>',
  ])('written as %s is read', async (cell) => {
    expect((await withId(cell)).kept).toEqual(['007|Ana']);
  });
});

test('a 0 is no result in a workbook that has never been calculated', async () => {
  const cell = '<c><f>7*1</f><v>0</v></c>';
  expect((await withId(cell, '<calcPr fullCalcOnLoad="1"/>')).faults[0]).toMatch(/formula/);
  expect((await withId(cell)).kept).toEqual(['0|Ana']);
});

test('faults count only in the columns that are read, and a formula may give nothing', async () => {
  const row = [1, 'Ana', '<c t="str"><f>""</f><v></v></c>', [46082, 14], '<c><f>A1</f></c>'];
  const file = workbook([{ rows: [[...HEADER, 'Cartão', 'Nascimento'], row] }]);
  expect(await read(file)).toMatchObject({
    kept: ['1|Ana|'],
    columns: { used: [...HEADER, 'Cartão'], ignored: ['Nascimento', '(E)'] },
  });
});

test.each([
  [46082, ''],
  [44620, '<workbookPr date1904="1"/>'],
])('day %d is 1 March 2026 in its own calendar', async (serial, settings) => {
  const rows = [
    [...HEADER, 'left'],
    [1, 'Ana', [serial, 14]],
  ];
  expect((await read(workbook([{ rows }], settings))).kept).toEqual(['1|Ana|2026-03-01']);
});

test('a quantity is its number, however it is shown', async () => {
  const rows = [
    ['Sala', 'Capacidade'],
    ['A', [1200, '#,##0 "lugares"']],
  ];
  expect((await read(workbook([{ rows }]), ROOMS)).kept).toEqual(['A|1200']);
});

test('every visible sheet with the columns is read, and the others are named', async () => {
  const classes = Array.from({ length: 25 }, (_, n) => ({ rows: [HEADER, [n + 1, 'Ana']] }));
  const { kept, rows, sheets } = await read(
    workbook([
      { name: 'Capa', rows: [['Nome'], ['Colégio']] },
      { name: 'Antiga', state: 'hidden', rows: [HEADER, [90, 'Bia']] },
      ...classes,
      { name: 'Vazia', rows: [] },
      { name: 'Noite', rows: [['Turma'], HEADER.toReversed(), ['Caio', 91]] },
    ]),
  );
  expect(kept).toHaveLength(26);
  expect(rows.at(-1)).toEqual({ sheet: 'Noite', row: 3, cells: { id: '91', name: 'Caio' } });
  expect(sheets.reasons).toEqual([
    { sheet: 'Capa', reason: 'missing_columns' },
    { sheet: 'Vazia', reason: 'empty' },
    { sheet: 'Antiga', reason: 'hidden' },
  ]);
});

test('merged cells hold for all their rows, and hide what is under them', async () => {
  const rows = [
    ['Sala', 'Dados', ''],
    ['', 'Capacidade', 'Bloco'],
    ['Térreo', '', ''],
    [101, 30, 'A'],
    [102, 40, 'stale'],
    ['', '', ''],
    [103, 50, ''],
  ];
  const merges = ['A1:A2', 'B1:C1', 'A3:C3', 'C4:C6', 'A5:A6', 'B5:B6'];
  const { kept, faults, skippedRows } = await read(workbook([{ rows, merges }]), ROOMS);
  expect([kept, faults]).toEqual([['101|30|A', '102|40|A', '103|50|'], []]);
  expect(skippedRows.map(({ row }) => row)).toEqual([1, 3]);
});

describe('a workbook is read', () => {
  const parts = partsOf([{ rows: [HEADER, [[7, '000'], '<c t="s"><v>1</v></c>']] }]);
  const texts = '<sst><si/><si><r><t>A</t></r><r><t>na</t></r><rPh><t>アナ</t></rPh></si></sst>';
  const sheet = parts['xl/s0.xml'];
  const withSheet = (xml) => ({ ...parts, 'xl/sharedStrings.xml': texts, 'xl/s0.xml': xml });
  const link = (type, target) => `<Relationship Id="${type}" Type="x/${type}" Target="${target}"/>`;

  test.each([
    ['with prefixed names', withSheet(sheet.replace(/<(\/?)/g, '<$1x:'))],
    ['with filtered rows', withSheet(sheet.replaceAll('<row>', '<row hidden="1">'))],
    ['with indented XML', withSheet(sheet.replace(/></g, '>\n  <'))],
    ['in UTF-16', withSheet(Buffer.from(`\ufeff${sheet}`, 'utf16le'))],
    [
      'with its parts under other names',
      {
        '_rels/.rels': `<R>${link('officeDocument', '/Book/Main.xml')}</R>`,
        'book/main.xml': parts['xl/workbook.xml'].replace('r0', 'worksheet'),
        'book/_rels/main.xml.rels': `<R>${link('worksheet', '../my%20data/1.xml')}${link('styles', 'looks.xml')}${link('sharedStrings', '..\\words.xml')}</R>`,
        'old/my data/1.xml': '<worksheet/>',
        'my data/1.xml': sheet,
        'book/looks.xml': parts['xl/styles.xml'],
        'words.xml': texts,
      },
    ],
  ])('%s', async (_, files) => {
    expect((await read(zip(files))).kept).toEqual(['007|Ana']);
  });
});

test('a workbook that has lost a sheet is refused', async () => {
  const parts = partsOf([{ rows: [HEADER] }, { name: 'Noite', rows: [HEADER] }]);
  delete parts['xl/s1.xml'];
  await expect(read(zip(parts))).rejects.toThrow('"Noite" is missing');
});
