import { Readable } from 'node:stream';

import { CsvError, type Options, parse } from 'csv-parse';

import {
  assertUsable,
  impliedHeader,
  likeliestHeader,
  type RawRow,
  type TableShape,
} from './header.js';
import { TABLE_LIMITS } from './limits.js';
import type { Source } from './source.js';
import { TableError, tooMany } from './table-error.js';
import { decode, detectEncoding } from './text.js';

const SEPARATORS = [',', ';', '\t', '|'];
const HEAD_BYTES = 131_072;

/** The separator is the one under which the header appears, whatever a `sep=` line says. */
export async function openCsv<Field extends string>(
  bytes: Buffer,
  shape: TableShape<Field>,
): Promise<Source<Field>> {
  const encoding = await detectEncoding(bytes);
  const candidates: (RawRow & { delimiter: string })[] = [];
  for (const delimiter of SEPARATORS) {
    const options = { delimiter, to: TABLE_LIMITS.headerRows, skip_records_with_error: true };
    for await (const row of csvRows(bytes.subarray(0, HEAD_BYTES), encoding, options)) {
      candidates.push({ ...row, delimiter });
    }
  }
  const header = likeliestHeader(candidates, shape);
  if (!header && shape.withoutHeader) {
    const rows = csvRows(bytes, encoding, { delimiter: SEPARATORS });
    return { header: impliedHeader(shape.withoutHeader), rows };
  }
  assertUsable(header, shape);
  const { delimiter } = header;
  return {
    header,
    rows: csvRows(bytes, encoding, { delimiter }),
    faultOf: (values) => {
      if (values.slice(header.values.length).some((value) => value !== '')) {
        return `The row has more cells than the header. Put quotes round a value with "${delimiter}" in it.`;
      }
      const swallowsRows = (value: string): boolean =>
        /[\r\n]/.test(value) && value.split(delimiter).length >= header.values.length;
      return [...header.positions.values()].some((position) => swallowsRows(values[position] ?? ''))
        ? 'A quote opens in this row and closes in a later one.'
        : undefined;
    },
  };
}

async function* csvRows(bytes: Buffer, encoding: string, options: Options): AsyncGenerator<RawRow> {
  const text = Readable.from(decode([bytes], encoding), { highWaterMark: 1 });
  const parser = parse({
    ...options,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    trim: true,
    max_record_size: TABLE_LIMITS.rowCharacters,
  });
  // `max_record_size` does not count separators, of which a row could otherwise hold millions.
  let [records, unfinished] = [0, 0];
  text.on('data', (slice: string) => {
    unfinished = parser.info.records === records ? unfinished + slice.length : 0;
    records = parser.info.records;
    if (unfinished > HEAD_BYTES * 2) parser.destroy(tooMany(TABLE_LIMITS.columns, 'columns'));
  });
  let row = 0;
  try {
    for await (const values of text.pipe(parser) as AsyncIterable<string[]>) {
      // A spreadsheet hides this line, and does not count it.
      if (row > 0 || !/^sep=/i.test(values[0] ?? '')) yield { row: ++row, values };
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new TableError(
      'unreadable',
      `Row ${parser.info.records + 1} has a misplaced quote, or more than ${TABLE_LIMITS.rowCharacters} characters.`,
    );
  } finally {
    text.destroy();
  }
}
