import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { message } from '@catraca/platform/basics';
import { CsvError, parse, type Options } from 'csv-parse/sync';
import { impliedHeader, type HeaderFinder, type Source } from '../header.js';
import { TABLE_LIMITS } from '../limits.js';
import type { RawRow } from '../raw-row.js';
import { TableError, tooMany, unreadable } from '../table-error.js';
import { StrayQuotes } from './stray-quotes.js';

/** Holds the longest row, even at three bytes to a character. */
const WINDOW_BYTES = TABLE_LIMITS.rowCharacters * 4;
const ROWS_PER_TURN = 200;
const SPREADSHEET_COLUMNS = 16_384;
const LINE_END = /\r\n?|\n/;

const DIALECT: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  trim: true,
  max_record_size: TABLE_LIMITS.rowCharacters,
};

interface CsvRecord {
  values: string[];
  bytes: Buffer;
}

const hasLineBreak = (values: string[]): boolean => values.some((value) => LINE_END.test(value));

/** A spreadsheet may save every one of its columns, though they are empty. */
const isTooWide = (values: string[]): boolean =>
  values.length > SPREADSHEET_COLUMNS || values.findLastIndex(Boolean) >= TABLE_LIMITS.columns;

/** The first records of `text`, up to any that is not valid CSV. */
function firstRecords(text: Buffer, options: Options): CsvRecord[] {
  const window = text.subarray(0, WINDOW_BYTES);
  const records: CsvRecord[] = [];
  let start = 0;
  const keep = (values: string[], { bytes: end }: { bytes: number }): string[] => {
    const isCutShort = end >= window.length && window.length < text.length;
    if (!isCutShort) records.push({ values, bytes: window.subarray(start, end) });
    start = end;
    return values;
  };
  try {
    parse(window, { ...DIALECT, to: ROWS_PER_TURN, ...options, on_record: keep });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
  }
  return records;
}

/** The first line of `text`, in which a quote is a character like any other. */
function literalLine(text: Buffer, delimiter: string[]): CsvRecord | undefined {
  const [record] = firstRecords(text, { delimiter, quote: false, to: 1 });
  return record && { ...record, values: record.values.map((it) => it.replace(/^"(.*)"$/, '$1')) };
}

function cellsOfLine(line: string, delimiter: string[]): string[] {
  if (!line.includes('"') && delimiter.length === 1) {
    return line.split(delimiter.join()).map((cell) => cell.trim());
  }
  const text = Buffer.from(line);
  return (firstRecords(text, { delimiter })[0] ?? literalLine(text, delimiter))?.values ?? [];
}

function rowsOfRecord(
  { values, bytes }: CsvRecord,
  delimiter: string[],
  quotes?: StrayQuotes,
): Omit<RawRow, 'row'>[] {
  if (!quotes || !hasLineBreak(values)) return [{ values }];
  const lines = bytes
    .toString()
    .replace(/\r?\n$|\r$/, '')
    .split(LINE_END);
  return quotes.rowsIn(
    values,
    lines.map((line) => cellsOfLine(line, delimiter)),
  );
}

/** Parses a few rows at a time, so that after a stray quote it can start again at the next line. */
export async function* csvRows(
  utf8: Buffer,
  delimiter: string[],
  quotes?: StrayQuotes,
): AsyncGenerator<RawRow> {
  // A spreadsheet hides this line, and does not count it.
  let at = /^"?sep=.*(\r\n?|\n)/i.exec(utf8.toString('latin1', 0, 64))?.[0].length ?? 0;
  let row = 0;
  while (at < utf8.length) {
    const rest = utf8.subarray(at);
    const records = firstRecords(rest, { delimiter });
    for (const record of records) {
      if (isTooWide(record.values)) throw tooManyColumns();
      for (const it of rowsOfRecord(record, delimiter, quotes)) yield { row: ++row, ...it };
      at += record.bytes.length;
      if (hasLineBreak(record.values)) await setImmediate();
    }
    if (records.length === 0) {
      const line = literalLine(rest, delimiter);
      if (!line && rest.toString().trim() === '') return;
      if (!line) throw tooLong(rest, row + 1, delimiter);
      yield { row: ++row, values: line.values, problem: quotes?.problemOfLine(line.values) };
      at += line.bytes.length;
    }
    await setImmediate();
  }
}

const tooManyColumns = (): TableError => tooMany(TABLE_LIMITS.columns, 'columns');

function tooLong(text: Buffer, row: number, [delimiter = '']: string[]): TableError {
  const { columns, rowCharacters: limit } = TABLE_LIMITS;
  const cells = text.toString('latin1', 0, limit).split(delimiter);
  if (cells.length > columns) return tooManyColumns();
  const cause = `Row ${row} has more than ${limit} characters.`;
  return unreadable(message('row_too_long', cause, { row, limit }));
}

const SEPARATORS = [',', ';', '\t', '|'];
const HEAD_BYTES = 131_072;
/** A larger file is decoded in a worker thread, so that it holds up no other request. */
const MOST_BYTES_DECODED_HERE = 65_536;

async function toUtf8(bytes: Buffer): Promise<Buffer> {
  if (bytes.length <= MOST_BYTES_DECODED_HERE) {
    return Buffer.from((await import('../text.js')).decodeText(bytes));
  }
  const script = new URL('../../workers/decode-text.js', import.meta.url);
  const worker = new Worker(script, { workerData: bytes, execArgv: [] });
  const [utf8] = (await once(worker, 'message').catch((error: TableError) => {
    // An error loses its class between threads.
    throw error.name === 'TableError' ? unreadable(error.said) : error;
  })) as [Uint8Array];
  return Buffer.from(utf8.buffer, utf8.byteOffset, utf8.length);
}

/** The separator is the one under which the header appears, whatever a `sep=` line says. */
export async function openCsv<Field extends string>(
  bytes: Buffer,
  finder: HeaderFinder<Field>,
): Promise<Source<Field>> {
  const text = await toUtf8(bytes);
  const head: (RawRow & { delimiter: string })[] = [];
  for (const delimiter of SEPARATORS) {
    const start = text.subarray(0, HEAD_BYTES);
    try {
      for await (const row of csvRows(start, [delimiter])) {
        if (row.row > TABLE_LIMITS.headerRows) break;
        head.push({ ...row, delimiter });
      }
    } catch (error) {
      // A wrong separator may be the cause. If not, the error comes again when the rows are read.
      if (!(error instanceof TableError)) throw error;
    }
  }
  const { shape } = finder;
  const found = finder.likeliest(head);
  const header = found ?? (shape.withoutHeader && impliedHeader(shape.withoutHeader));
  if (!header || header.missing.length > 0) throw finder.lackOfHeader(head);

  const delimiter = found?.delimiter;
  const delimiters = delimiter ? [delimiter] : SEPARATORS;
  const quotes = new StrayQuotes(header, shape);
  const rows = (): AsyncIterable<RawRow> => csvRows(text, delimiters, quotes);
  return { sheets: [{ header, delimiter, rows }], skipped: [] };
}
