import { strToU8, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import writeXlsx from 'write-excel-file/node';

import { readTable, TABLE_LIMITS } from './index.js';

const shape = {
  columns: { id: ['matrícula'], name: ['nome'], note: [] },
  required: ['id'],
} as const;

async function read(file: Buffer | string) {
  const rows = [];
  for await (const row of readTable(Buffer.from(file), shape)) rows.push(row);
  return rows;
}
const cellsOf = async (file: Buffer | string) => (await read(file)).map((row) => row.cells);

function workbook(rows: string, parts: Record<string, string> = {}) {
  const files = {
    'xl/workbook.xml': '<workbook><sheets><sheet r:id="a"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels': '<R><Relationship Id="a" Target="/xl/one.xml"/></R>',
    'xl/one.xml': `<x:sheetData><x:row><x:c t="str"><x:v>id</x:v></x:c></x:row>${rows}</x:sheetData>`,
    ...parts,
  };
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

const people = [
  { id: '007', name: 'João D’Ávila' },
  { id: '8', name: 'Lima, Zoë' },
];
const clean = 'id,name\n007,João D’Ávila\n8,"Lima, Zoë"\n';
const brazilian = 'MATRÍCULA;Nome\r\n007;João D’Ávila\r\n8;Lima, Zoë\r\n';

describe('CSV', () => {
  test.each<[string, Buffer | string]>([
    ['a clean file', clean],
    ['a byte-order mark', `\ufeff${clean}`],
    ['semicolons in Windows-1252', iconv.encode(brazilian, 'win1252')],
    ['tabs in UTF-16', iconv.encode(brazilian.replaceAll(';', '\t'), 'utf16')],
    ['big-endian UTF-16', iconv.encode(brazilian, 'utf16be', { addBOM: true })],
    ['a sep= line and old Mac line ends', `sep=;\r${brazilian.replaceAll('\n', '')}`],
    ['titles and empty rows', `Alunos, 2025\nNome;Turma A\n\n${brazilian};\n  \n`],
    ['a header repeated', 'id,name\n007,João D’Ávila\nid,name\n8,"Lima, Zoë"'],
    ['decomposed accents and odd spaces', brazilian.normalize('NFD').replaceAll(' ', '\u00a0 ')],
    ['other columns and order', 'x, Name ,ID,\n1, João D’Ávila ,="007",\n2, "Lima,\nZoë" ,8,'],
  ])('reads %s', async (_, file) => {
    expect(await cellsOf(file)).toEqual(people);
  });

  test.each(['utf8', 'win1252'] as const)('finds a lone %s accent far down', async (encoding) => {
    const file = iconv.encode(`id,name\n${`1,${'a'.repeat(200)}\n`.repeat(3000)}2,João`, encoding);
    expect((await cellsOf(file)).at(-1)).toEqual({ id: '2', name: 'João' });
  });

  test('does not take Windows-1252 that happens to hold a UTF-8 pair for a mix', async () => {
    const file = iconv.encode('id,name\n1,João\n2,“IRMÃ”\n3,JOSÉ\u00a0MAÇÃ\u00a0', 'win1252');
    expect((await cellsOf(file)).map(({ name }) => name)).toEqual(['João', '“IRMÃ”', 'JOSÉ MAÇÃ']);
  });

  test('keeps empty cells between tabs in place', async () => {
    expect(await cellsOf('note\tname\tid\n\t\t1')).toEqual([{ id: '1', name: '', note: '' }]);
  });

  test('numbers rows as a spreadsheet does, and marks those whose cells are misaligned', async () => {
    const rows = await read('sep=,\nTitle\n\nid,name\n1,Lima, Ana\n\n2,"Bia\n3,Caio"\n4,Davi');
    expect(rows.map(({ row, problem }) => [row, problem?.text])).toEqual([
      [4, expect.stringContaining('more cells')],
      [6, expect.stringContaining('quote')],
      [7, expect.stringContaining('quote')],
      [8, undefined],
    ]);
  });

  test('lets the event loop turn while it reads', async () => {
    let turns = 0;
    const seen = new Set();
    const count = () => {
      turns++;
      timer = setImmediate(count);
    };
    let timer = setImmediate(count);
    const file = Buffer.from(`id\n${`${'1'.repeat(99)}\n`.repeat(5000)}`);
    for await (const row of readTable(file, shape)) seen.add(row && turns);
    clearImmediate(timer);
    expect(seen.size).toBeGreaterThan(10);
  });
});

describe('XLSX', () => {
  test('reads the sheet that has the columns', async () => {
    const data = [
      ['Alunos'],
      [],
      ['Matrícula', null, 'NOME'],
      ...people.map((p) => [p.id, null, p.name]),
    ];
    const file = await writeXlsx([{ data: [['Read me']] }, { data }]).toBuffer();
    expect(await read(file)).toEqual(
      people.map((cells, index) => ({ sheet: 'Sheet2', row: 4 + index, cells })),
    );
  });

  test('gives numbers as the text shown, and never invents lost digits', async () => {
    const cells = [
      '><v>1.2345678901E10',
      '><v>40.0',
      ' s="1"><v>42',
      '><v>0.30000000000000004',
      '><v>3.5240112345678901E+43',
    ];
    const file = workbook(cells.map((cell) => `<row><c${cell}</v></c></row>`).join(''), {
      'xl/styles.xml':
        '<s><numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></s>',
    });
    expect((await cellsOf(file)).map(({ id }) => id)).toEqual([
      '12345678901',
      '40',
      '00042',
      '0.3',
      '3.52401123456789E+43',
    ]);
  });

  test('joins formatted runs of a text', async () => {
    const runs = '<r><t>A_x000D_</t></r><r><t>&amp;B</t></r><rPh><t>x</t></rPh>';
    const file = workbook(`<row><c t="inlineStr"><is>${runs}</is></c></row>`);
    expect(await cellsOf(file)).toEqual([{ id: 'A &B' }]);
  });
});

test('reads a bare column as the field that needs no header', async () => {
  const sheet = await writeXlsx([['007', 'x'], ['8']]).toBuffer();
  for (const file of [Buffer.from('007;x\n8'), Buffer.from('x,id\n1,007\n2,8'), sheet]) {
    const ids = [];
    for await (const { cells } of readTable(file, { ...shape, withoutHeader: 'id' }))
      ids.push(cells.id);
    expect(ids).toEqual(['007', '8']);
  }
});

function claimingSize(bytes: number) {
  const file = workbook('<row/>'.repeat(1000));
  file.writeUInt32LE(bytes, file.lastIndexOf('PK\x01\x02') + 24);
  return file;
}

test.each<[string, () => Buffer | string, string, RegExp]>([
  ['an empty file', () => '', 'unreadable', /empty/],
  ['no header', () => '1,Ana', 'missing_columns', /no header row.*"id" or "matrícula"/],
  ['a missing column', () => '\nnome\nAna', 'missing_columns', /row 2 lacks a column: "id"/],
  ['a column twice', () => 'id,ID\n1,2', 'unreadable', /two columns for "id"/],
  ['an endless row', () => `id\n${'x'.repeat(200_000)}`, 'unreadable', /Row 2/],
  ['endless separators', () => `id\n${','.repeat(400_000)}`, 'too_large', /columns/],
  [
    'an old XLS',
    () => Buffer.from('d0cf11e0a1b11ae1'.padEnd(1024, '0'), 'hex'),
    'unreadable',
    /Save it as XLSX/,
  ],
  [
    'a line pasted in another encoding',
    () => Buffer.concat([Buffer.from('id,name\n1,João\n'), iconv.encode('2,José\n', 'win1252')]),
    'unreadable',
    /Line 3 would have garbled accents/,
  ],
  ['another ZIP', () => Buffer.from(zipSync({ a: strToU8('a') })), 'unreadable', /not XLSX/],
  ['half a workbook', () => workbook('').subarray(0, 200), 'unreadable', /damaged/],
  ['broken XML', () => workbook('<row>'), 'unreadable', /damaged/],
  [
    'a large file',
    () => Buffer.alloc(TABLE_LIMITS.fileMebibytes * 2 ** 20 + 1),
    'too_large',
    /32 MiB/,
  ],
  ['a ZIP bomb', () => claimingSize(2 ** 30), 'too_large', /256 MiB unpacked/],
  ['a ZIP bomb that hides its size', () => claimingSize(100), 'unreadable', /too many bytes/],
  ['deep XML', () => workbook('<a>'.repeat(100)), 'too_large', /levels/],
  ['an endless cell', () => workbook(`<row><c><v>${'1'.repeat(2e6)}`), 'too_large', /in a cell/],
  ['a far column', () => workbook('<row><c r="ZZZZ2"><v>1</v></c></row>'), 'too_large', /columns/],
  ['a far row', () => workbook('<row r="2000000"/>'), 'too_large', /rows/],
])('refuses %s', async (_, file, reason, message) => {
  await expect(read(file())).rejects.toMatchObject({
    reason,
    message: expect.stringMatching(message),
  });
});
