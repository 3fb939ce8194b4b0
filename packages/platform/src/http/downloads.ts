import { Readable, type Duplex } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import { stringify } from 'csv-stringify';

/** A number given as its exact text. Unlike other text, it may start with a minus sign. */
export class NumberCell {
  constructor(readonly text: string) {}
}

export type Cell = string | number | boolean | NumberCell | null | undefined;

/** Streams a table that spreadsheets open as UTF-8, and in which no text can run as a formula. */
export function csvDownload(
  fileName: string,
  rows: AsyncIterable<Cell[]> | Iterable<Cell[]>,
): StreamableFile {
  const csv = stringify({
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n;\t]/,
    escape_formulas: true,
    cast: {
      boolean: String,
      object: (cell) => ({ value: cell.text as string, escape_formulas: false }),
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
