import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Agent, fetch } from 'undici';
import { message, MIB, type Message } from '../basics.js';
import { brand } from '../brand.js';
import { systemError } from '../system-error.js';

export const MAX_LIST_MIB = 32;
const TIMEOUT_MS = 45_000;

/** A list cannot be used at all. The message never holds its URL, which may be a secret. */
export class ListError extends Error {
  override readonly name = 'ListError';

  constructor(
    readonly said: Message,
    /** Reading it again later may work. */
    readonly isTemporary = false,
    /** Those of the file, when assigning its columns by hand could help. */
    readonly headings: string[] = [],
  ) {
    super(said.text);
  }
}

brand(ListError, 'ListError');

async function bounded(chunks: AsyncIterable<Uint8Array> | Uint8Array[]): Promise<Buffer> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > MAX_LIST_MIB * MIB) {
      const text = `The list is larger than ${MAX_LIST_MIB} MiB.`;
      throw new ListError(message('list_too_large', text, { limit: MAX_LIST_MIB }));
    }
    parts.push(chunk);
  }
  return Buffer.concat(parts);
}

/** Follows redirects, as shared spreadsheets need. No credential goes with it. */
async function download(url: string): Promise<Buffer> {
  const dispatcher = new Agent();
  try {
    const response = await fetch(url, { dispatcher, signal: AbortSignal.timeout(TIMEOUT_MS) });
    const { ok, status, headers, body } = response;
    if (!ok) {
      const said = message('list_url_refused', `The list's URL answered HTTP ${status}.`, {
        status,
      });
      throw new ListError(said, status >= 500 || status === 429);
    }
    if (headers.get('content-type')?.startsWith('text/html')) {
      const text = "The list's URL gives a web page. Use a link that downloads the file.";
      throw new ListError(message('list_url_is_page', text));
    }
    return await bounded(body ?? []);
  } finally {
    await dispatcher.destroy();
  }
}

async function readFromDisk(path: string): Promise<Buffer> {
  if ((await stat(path)).isFile()) return bounded(createReadStream(path));
  throw new ListError(message('list_not_a_file', `${path} is not a file.`, { path }));
}

/** `source` is a URL or a path on the server, so only an admin may choose it. */
export async function loadList(source: string): Promise<Buffer> {
  try {
    return await (/^https?:\/\//i.test(source) ? download(source) : readFromDisk(source));
  } catch (error) {
    if (error instanceof ListError) throw error;
    const why = systemError(error);
    const said = message('list_unreachable', `The list could not be read (${why.text}).`, { why });
    throw new ListError(said, true);
  }
}
