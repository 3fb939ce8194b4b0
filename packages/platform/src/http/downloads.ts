import { Readable, type Duplex } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import { stringify } from 'csv-stringify';
import { NumberCell, type TableRows } from './table-cells.js';
import { XLSX_TYPE } from './xlsx/parts.js';
import { writeWorkbook } from './xlsx/write-workbook.js';

export const TABLE_FORMATS = ['csv', 'xlsx'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

/** Streams a table as a file. `name` has no extension. */
export function tableDownload(name: string, format: TableFormat, rows: TableRows): StreamableFile {
  if (format === 'csv') return csvDownload(`${name}.csv`, rows);
  return new StreamableFile(writeWorkbook(rows), {
    type: XLSX_TYPE,
    disposition: `attachment; filename="${name}.xlsx"`,
  });
}

/** Streams a table that spreadsheets open as UTF-8, and in which no text can run as a formula. */
function csvDownload(fileName: string, rows: TableRows): StreamableFile {
  const csv = stringify({
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n;\t]/,
    escape_formulas: true,
    cast: {
      boolean: String,
      object: (cell) => ({
        value: cell.text as string,
        escape_formulas: !(cell instanceof NumberCell),
      }),
    },
  });
  return new StreamableFile(Readable.from(rows).compose<Duplex>(csv), {
    type: 'text/csv; charset=utf-8',
    disposition: `attachment; filename="${fileName}"`,
  });
}

/** Each chunk is one or more whole lines. */
export function ndjsonDownload(lines: AsyncIterable<string>): StreamableFile {
  return new StreamableFile(Readable.from(lines), { type: 'application/x-ndjson' });
}
