import { isUtf8 } from 'node:buffer';
import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';

import iconv from 'iconv-lite';

import { TableError } from './table-error.js';

const SLICE_BYTES = 16_384;

interface Detection {
  encoding: string | null;
  strayLine: number;
}

export async function detectEncoding(bytes: Buffer): Promise<string> {
  if (isUtf8(bytes) && !bytes.includes(0)) return 'utf8';
  // The detector names both byte orders alike, and the decoder takes that name for the other one.
  if (bytes.toString('hex', 0, 2) === 'feff') return 'utf16be';
  const script = new URL('../workers/detect-encoding.js', import.meta.url);
  const worker = new Worker(script, { workerData: bytes, execArgv: [] });
  const [{ encoding, strayLine }] = (await once(worker, 'message')) as [Detection];
  if (strayLine > 0) {
    throw new TableError(
      'unreadable',
      `Line ${strayLine} is not in UTF-8, as other lines are, so accents would be garbled. Type its accents again.`,
    );
  }
  // The decoder drops a byte-order mark without being told of it.
  if (encoding) return encoding.replace(/-sig$/i, '');
  throw new TableError(
    'unreadable',
    'The file is neither text nor XLSX. Save it as XLSX without a password, or as CSV UTF-8.',
  );
}

/** Decodes a little at a time, and lets the event loop turn in between. */
export async function* decode(
  chunks: AsyncIterable<Buffer> | Buffer[],
  encoding: string,
): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding);
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; start += SLICE_BYTES) {
      yield decoder.write(chunk.subarray(start, start + SLICE_BYTES));
      await setImmediate();
    }
  }
  yield decoder.end() ?? '';
}
