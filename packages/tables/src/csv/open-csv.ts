import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

import { impliedHeader, type HeaderFinder } from '../header.js';
import { TABLE_LIMITS } from '../limits.js';
import type { RawRow } from '../raw-row.js';
import type { Source } from '../source.js';
import { TableError, unreadable } from '../table-error.js';
import { csvRows } from './rows.js';
import { StrayQuotes } from './stray-quotes.js';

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
