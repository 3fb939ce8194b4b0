import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { Archive, openTable } from '@catraca/tables';
import { DateCell } from '../../packages/platform/src/http/table-cells.js';
import { writeWorkbook } from '../../packages/platform/src/http/xlsx/write-workbook.js';

async function readBack(rows, rowsPerSheet?) {
  const file = await buffer(writeWorkbook([['value'], ...rows.map((it) => [it])], rowsPerSheet));
  const table = await openTable(file, { columns: { value: [] }, required: ['value'] });
  const values = [];
  for await (const { cells } of table.rows()) values.push(cells.value);
  return { file, values, sheets: table.layout.sheets.read };
}

test('a table too long for a sheet goes on in the next, under its header', async () => {
  const ids = Array.from({ length: 299 }, (_, n) => `0${n}`);
  expect(await readBack(ids, 150)).toMatchObject({
    values: ids,
    sheets: ['Sheet1', 'Sheet2', 'Sheet3'],
  });
  expect(await readBack([])).toMatchObject({ values: [], sheets: ['Sheet1'] });
});

test('what a workbook cannot hold as it is stays text, and never breaks the file', async () => {
  const dates = ['2026-02-30', '1899-01-01', '2026-03-01 à noite'];
  const { file, values } = await readBack([
    ...dates.map((it) => new DateCell(it)),
    ...['a\x01b\ud800', '=A1', Infinity, 'x'.repeat(40_000)],
  ]);
  const cut = expect.stringMatching(/^x{32000,}… \(cut/);
  expect(values).toEqual([...dates, 'a b\ufffd', '=A1', 'Infinity', cut]);
  const sheet = await (await Archive.open(file)).read('xl/worksheets/sheet1.xml');
  expect(sheet.toString()).not.toContain('<f>');
});

test('rows are taken as the file is read, and no longer once its reader has gone', async () => {
  let end;
  const ended = new Promise((resolve) => (end = resolve));
  function* rows() {
    let count = 0;
    try {
      while (count < 1_000_000) yield [`${count++}`];
    } finally {
      end(count);
    }
  }
  const file = writeWorkbook(rows());
  let size = 0;
  for await (const chunk of file) if ((size += chunk.length) > 20_000) break;
  expect(await ended).toBeLessThan(100_000);
});

test('a failure midway fails the download', async () => {
  function* rows() {
    yield* Array.from({ length: 500 }, () => ['a']);
    throw new Error('The database has gone');
  }
  const [error] = await once(writeWorkbook(rows()).resume(), 'error');
  expect(error.message).toBe('The database has gone');
});
