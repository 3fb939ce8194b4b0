import { csvDownload, ndjsonDownload, NumberCell, Problem, type Cell } from '@catraca/platform';
import { StreamableFile } from '@nestjs/common';
import type { Row } from './columns.js';

/** A workbook is built in memory. */
const MAX_WORKBOOK_ROWS = 100_000;
const SPREADSHEET_DIGITS = 15;
const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

type Rows = AsyncIterable<Row>;

async function* cellRows(header: string[], rows: Rows): AsyncGenerator<Cell[]> {
  yield header;
  for await (const row of rows) yield header.map((name) => row[name]);
}

async function* jsonLines(header: string[], rows: Rows): AsyncGenerator<string> {
  const json = (cell: Cell): string =>
    cell instanceof NumberCell ? cell.text : JSON.stringify(cell ?? null);
  for await (const row of rows) {
    yield `{${header.map((name) => `"${name}":${json(row[name])}`).join()}}\n`;
  }
}

/** A number that a spreadsheet would round stays text. */
function workbookCell(cell: Cell): string | number | boolean | null {
  if (!(cell instanceof NumberCell)) return cell ?? null;
  return cell.text.replace(/\D/g, '').length > SPREADSHEET_DIGITS ? cell.text : Number(cell.text);
}

async function workbook(name: string, header: string[], rows: Rows): Promise<StreamableFile> {
  const sheet = [];
  for await (const cells of cellRows(header, rows)) {
    if (sheet.push(cells.map(workbookCell)) > MAX_WORKBOOK_ROWS) {
      const message = `The table has over ${MAX_WORKBOOK_ROWS} rows. Export it as CSV or NDJSON.`;
      throw new Problem(422, 'too_many_rows', message);
    }
  }
  const { default: write } = await import('write-excel-file/node');
  return new StreamableFile(await write(sheet, { stickyRowsCount: 1 }).toBuffer(), {
    type: XLSX,
    disposition: `attachment; filename="${name}.xlsx"`,
  });
}

export const FORMATS = {
  csv: (name: string, header: string[], rows: Rows): StreamableFile =>
    csvDownload(`${name}.csv`, cellRows(header, rows)),
  ndjson: (_: string, header: string[], rows: Rows): StreamableFile =>
    ndjsonDownload(jsonLines(header, rows)),
  xlsx: workbook,
};
