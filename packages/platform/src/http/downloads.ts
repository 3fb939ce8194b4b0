import { Readable, type Duplex } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import { stringify } from 'csv-stringify';
import { NumberCell, type TableRows } from './table-cells.js';
import { writeZip, type ZipEntry } from './write-zip.js';
import { XLSX_TYPE } from './xlsx/parts.js';
import { writeWorkbook } from './xlsx/write-workbook.js';

export const TABLE_FORMATS = ['csv', 'xlsx'] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

/** A name keeps only what is safe in a header and on any disk. */
function saveAs(name: string, type: string, content: Readable): StreamableFile {
  const plain = name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\w. -]/g, '_');
  return new StreamableFile(content, { type, disposition: `attachment; filename="${plain}"` });
}

export function fileDownload(
  name: string,
  type: string,
  content: AsyncIterable<Buffer | string>,
): StreamableFile {
  return saveAs(name, type, Readable.from(content, { objectMode: false }));
}

export function zipDownload(name: string, entries: AsyncIterable<ZipEntry>): StreamableFile {
  return saveAs(name, 'application/zip', writeZip(entries));
}

/** Streams a table as a file. `name` has no extension. */
export function tableDownload(name: string, format: TableFormat, rows: TableRows): StreamableFile {
  if (format === 'csv') return csvDownload(`${name}.csv`, rows);
  return saveAs(`${name}.xlsx`, XLSX_TYPE, writeWorkbook(rows));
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
  return saveAs(fileName, 'text/csv; charset=utf-8', Readable.from(rows).compose<Duplex>(csv));
}

/** Each chunk is one or more whole lines. */
export function ndjsonDownload(lines: AsyncIterable<string>): StreamableFile {
  return new StreamableFile(Readable.from(lines), { type: 'application/x-ndjson' });
}
