import { readFile, rename, writeFile } from 'node:fs/promises';
import { pause } from '@catraca/platform/basics';
import { ifAbsent, parseExactJson, stringifyExactJson } from '@catraca/connector-kit';
import { POLL_MS, retrying, server } from './client.js';
import { CommandError } from './command-error.js';

const PATIENCE_MS = 60_000;

interface Page {
  items: object[];
  removed: object[];
  nextCursor: string;
  hasMore: boolean;
}

/** Resolves once the text has left this process. */
function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => {
      if (error) reject(new CommandError(`The changes could not be written: ${error.message}`));
      else resolve();
    });
  });
}

async function keepCursor(file: string, cursor: string): Promise<void> {
  await writeFile(`${file}.partial`, `${cursor}\n`);
  await rename(`${file}.partial`, file);
}

/** Writes it back at once, since changes whose place cannot be kept would be printed again. */
async function openCursor(file: string): Promise<string> {
  try {
    const cursor = (await readFile(file, 'utf8').catch(ifAbsent(''))).trim();
    await keepCursor(file, cursor);
    return cursor;
  } catch (error) {
    throw new CommandError(`The place cannot be kept in ${file}: ${(error as Error).message}`);
  }
}

/** Prints a connection's changes, one on each line. The cursor is kept only after its page is out. */
export async function followChanges(
  name: string,
  { cursorFile, follow }: { cursorFile?: string; follow?: boolean },
): Promise<void> {
  const client = server();
  // `print` reports it.
  process.stdout.on('error', () => undefined);
  const read = async (cursor?: string): Promise<Page> => {
    const input = { path: { name }, query: { cursor, limit: 1000 } };
    const reply = await client.send('get', '/connections/{name}/changes', input);
    return parseExactJson(await reply.text()) as Page;
  };
  let cursor = cursorFile && (await openCursor(cursorFile));
  for (;;) {
    const { items, removed, nextCursor, hasMore } = await retrying(
      () => read(cursor),
      follow ? PATIENCE_MS : 0,
      (error) => error.isTransient,
    );
    const lines = [...removed.map((it) => ({ ...it, removed: true })), ...items];
    await print(lines.map((it) => `${stringifyExactJson(it)}\n`).join(''));
    if (cursorFile && nextCursor !== cursor) await keepCursor(cursorFile, nextCursor);
    cursor = nextCursor;
    if (hasMore) continue;
    if (!follow) return;
    await pause(POLL_MS);
  }
}
