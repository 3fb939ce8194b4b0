import { setImmediate as nextTurn } from 'node:timers/promises';

/** Under SQLite's 32,766 parameters, and under the 1,000 at which MariaDB rewrites an IN list. */
const ROWS_PER_STATEMENT = 500;
/** Keeps a statement under MariaDB's default packet size of 16 MiB, encoded and escaped. */
const CHARACTERS_PER_STATEMENT = 2 ** 21;

function textLength(tuple: unknown[]): number {
  return tuple.reduce<number>((sum, it) => sum + (typeof it === 'string' ? it.length : 0), 0);
}

/** Splits rows into what one statement can hold, and lets other requests run in between. */
export async function* statementChunks(tuples: unknown[][]): AsyncGenerator<unknown[][]> {
  let chunk: unknown[][] = [];
  let characters = 0;
  for (const tuple of tuples) {
    const length = textLength(tuple);
    const isFull =
      chunk.length === ROWS_PER_STATEMENT || characters + length > CHARACTERS_PER_STATEMENT;
    if (isFull && chunk.length > 0) {
      yield chunk;
      await nextTurn();
      chunk = [];
      characters = 0;
    }
    chunk.push(tuple);
    characters += length;
  }
  if (chunk.length > 0) yield chunk;
}
