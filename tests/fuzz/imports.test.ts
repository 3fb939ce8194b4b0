import { isUtf8 } from 'node:buffer';
import { readTable, TableError } from '@catraca/tables';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import writeXlsx from 'write-excel-file/node';
import { wholeNumberCell } from '../../services/checkin/src/campus/imports/cells.js';
import { readHours, writeHours } from '../../services/checkin/src/campus/imports/hours-text.js';
import { damage, damaged, fuzz, valueOrRefusal } from './support.js';

const HEADER = ['id', 'name', 'note'];
const shape = { columns: { id: [], name: [], note: [] }, required: ['id'] };

async function read(bytes) {
  const rows = [];
  for await (const row of readTable(bytes, shape)) rows.push({ ...row, sheet: undefined });
  return rows;
}

const LETTERS = [...'abeoAZ019ãçéÁÕºñü’–€'];
const PUNCTUATION = [...',;|"\'\t\n <>&_-.\\'];
const cellOf = (characters) => fc.string({ unit: fc.constantFrom(...characters), maxLength: 8 });
const tableOf = (characters) =>
  fc.array(fc.tuple(fc.stringMatching(/^\d{1,12}$/), cellOf(characters), cellOf(characters)), {
    minLength: 1,
    maxLength: 6,
  });
const anyTable = tableOf([...LETTERS, ...PUNCTUATION]);

/** White space is tidied, and the quote that keeps a spreadsheet from seeing a formula is dropped. */
const shown = (text) =>
  text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^'(?=-)/, '');
const rowsOf = (table) =>
  table.map(([id, name, note], index) => ({
    row: index + 2,
    cells: { id, name: shown(name), note: shown(note) },
  }));

const dialect = fc.record({
  separator: fc.constantFrom(',', ';', '\t', '|'),
  newline: fc.constantFrom('\n', '\r\n', '\r'),
  quotesAll: fc.boolean(),
  encoding: fc.constantFrom('utf8', 'utf8', 'utf8 bom', 'win1252', 'utf16le bom', 'utf16be bom'),
});

function writeCsv(table, { separator, newline, quotesAll, encoding }) {
  const quoted = (text) =>
    quotesAll || text.includes(separator) || /["\n]/.test(text)
      ? `"${text.replaceAll('"', '""')}"`
      : text;
  const text = [HEADER, ...table].map((row) => row.map(quoted).join(separator) + newline).join('');
  const [name, bom] = encoding.split(' ');
  return iconv.encode(text, name, { addBOM: Boolean(bom) });
}

const workbookOf = (table) => writeXlsx([HEADER, ...table]).toBuffer();

fuzz(
  'a CSV file reads as it was written, in any dialect',
  25,
  anyTable,
  dialect,
  async (table, how) => {
    const file = writeCsv(table, how);
    // A Windows-1252 file that is also valid UTF-8 cannot be told from one.
    fc.pre(how.encoding !== 'win1252' || !isUtf8(file));
    // A cell whose second line is a whole row cannot be told from two rows with stray quotes.
    fc.pre(!table.flat().some((cell) => /\n\s*"*\d/.test(cell)));
    const rows = await read(file);
    // A cell that holds a line end and a row's worth of separators may be rejected.
    const doubted = rows.filter((it) => it.problem).map(({ row }) => table[row - 2].join(''));
    expect(doubted.filter((text) => !text.includes('\n'))).toEqual([]);
    expect(rows.map(({ row, cells }) => ({ row, cells }))).toEqual(rowsOf(table));
  },
);

fuzz(
  'damage to one line of a CSV file is refused, or leaves the lines before it as they were',
  20,
  tableOf(LETTERS),
  damage,
  async (table, how) => {
    const sound = writeCsv(table, { separator: ',', newline: '\n', encoding: 'utf8' });
    const file = Buffer.concat([sound, damaged(Buffer.from('7,"Lima, João",x\n'), how)]);
    const rows = await valueOrRefusal(TableError, () => read(file));
    if (rows) expect(rows.slice(0, table.length)).toEqual(rowsOf(table));
  },
);

fuzz(
  'a workbook reads as it was written',
  25,
  tableOf([...LETTERS, ...PUNCTUATION, '🎓', '字']),
  async (table) => {
    expect(await read(await workbookOf(table))).toEqual(rowsOf(table));
  },
);

describe('a damaged workbook', () => {
  const table = [
    ['007', 'João', 'a'],
    ['8', 'Zoë', 'b'],
  ];
  let parts;
  beforeAll(async () => (parts = unzipSync(await workbookOf(table))));
  const zip = (files, level) => Buffer.from(zipSync(files, { level, mtime: '2025-01-01' }));

  fuzz('is refused or read rightly', 200, fc.constantFrom(0, 6), damage, async (level, how) => {
    const rows = await valueOrRefusal(TableError, () => read(damaged(zip(parts, level), how)));
    if (rows) expect(rows).toEqual(rowsOf(table));
  });

  fuzz('that lacks a text is refused', 10, fc.nat(8), async (lost) => {
    const path = 'xl/sharedStrings.xml';
    let count = 0;
    const texts = strFromU8(parts[path]).replace(/<si>.*?<\/si>/gs, (text) =>
      count++ < lost ? text : '',
    );
    await expect(read(zip({ ...parts, [path]: strToU8(texts) }, 0))).rejects.toThrow(TableError);
  });

  fuzz(
    'whose XML was written wrongly never crashes the reader',
    100,
    fc.nat(),
    damage,
    (index, how) => {
      const path = Object.keys(parts)[index % Object.keys(parts).length];
      return valueOrRefusal(TableError, () =>
        read(zip({ ...parts, [path]: damaged(Buffer.from(parts[path]), how) }, 0)),
      );
    },
  );
});

fuzz(
  'a whole number, however it is grouped, is itself or refused',
  300,
  fc.nat(1_000_000),
  fc.constantFrom('en-US', 'pt-BR', 'fr-FR'),
  fc.record({ useGrouping: fc.boolean(), minimumFractionDigits: fc.nat(3) }),
  (number, locale, format) => {
    const { data } = wholeNumberCell.safeParse(
      number.toLocaleString(locale, format).replace(/\s/g, ' '),
    );
    expect([number, undefined]).toContain(data);
  },
);

const time = fc
  .tuple(fc.nat(23), fc.nat(59))
  .map((parts) => parts.map((it) => String(it).padStart(2, '0')).join(':'));
const days = fc.subarray(['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'], { minLength: 1 });
const hours = fc.array(fc.record({ days, opens: time, closes: time }), {
  minLength: 1,
  maxLength: 4,
});

fuzz('opening hours read as they were written', 300, hours, (week) => {
  expect(readHours(writeHours(week))).toEqual(week);
});
