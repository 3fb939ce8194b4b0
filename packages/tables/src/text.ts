import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';

import iconv from 'iconv-lite';

import { TableError } from './table-error.js';

const SLICE_BYTES = 16_384;

export async function detectEncoding(bytes: Buffer): Promise<string> {
  const script = new URL('../workers/detect-encoding.js', import.meta.url);
  const worker = new Worker(script, { workerData: bytes, execArgv: [] });
  const [encoding] = (await once(worker, 'message')) as [string | null];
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
