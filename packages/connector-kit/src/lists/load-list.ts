import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { Agent, fetch } from 'undici';
import { MIB } from '../basics.js';
import { brand } from '../brand.js';

export const MAX_LIST_MIB = 32;
const TIMEOUT_MS = 45_000;

/** A list cannot be used at all. The message never holds its URL, which may be a secret. */
export class ListError extends Error {
  override readonly name = 'ListError';

  constructor(
    message: string,
    readonly mayPass = false,
    /** Those of the file, when assigning its columns by hand could help. */
    readonly headings: string[] = [],
  ) {
    super(message);
  }
}

brand(ListError, 'ListError');

const tooLarge = (): ListError => new ListError(`The list is larger than ${MAX_LIST_MIB} MiB.`);

async function bounded(chunks: AsyncIterable<Uint8Array> | Uint8Array[]): Promise<Buffer> {
  async function* counted(): AsyncGenerator<Uint8Array> {
    let size = 0;
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > MAX_LIST_MIB * MIB) throw tooLarge();
      yield chunk;
    }
  }
  return buffer(counted());
}

/** Follows redirects, as shared spreadsheets need. No credential goes with it. */
async function download(url: string): Promise<Buffer> {
  const dispatcher = new Agent();
  try {
    const response = await fetch(url, { dispatcher, signal: AbortSignal.timeout(TIMEOUT_MS) });
    const { ok, status, headers, body } = response;
    if (!ok) {
      throw new ListError(
        `The list's URL answered HTTP ${status}.`,
        status >= 500 || status === 429,
      );
    }
    if (headers.get('content-type')?.startsWith('text/html')) {
      throw new ListError("The list's URL gives a web page. Use a link that downloads the file.");
    }
    return await bounded(body ?? []);
  } finally {
    await dispatcher.destroy();
  }
}

async function readFromDisk(path: string): Promise<Buffer> {
  if (!(await stat(path)).isFile()) throw new ListError(`${path} is not a file.`);
  return bounded(createReadStream(path));
}

/** `source` is a URL or a path on the server, so only an admin may choose it. */
export async function loadList(source: string): Promise<Buffer> {
  try {
    return await (/^https?:\/\//i.test(source) ? download(source) : readFromDisk(source));
  } catch (error) {
    if (error instanceof ListError) throw error;
    const { name, code, cause } = error as Error & { code?: unknown; cause?: { code?: string } };
    const why = cause?.code ?? (typeof code === 'string' ? code : name);
    throw new ListError(`The list could not be read (${why}).`, true);
  }
}
