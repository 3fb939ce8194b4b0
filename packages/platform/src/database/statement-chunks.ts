/** Under SQLite's 32,766 parameters, and under the 1,000 at which MariaDB rewrites an IN list. */
const ROWS_PER_STATEMENT = 500;
/** Keeps what is sent at once under MariaDB's default packet size of 16 MiB, encoded and escaped. */
export const CHARACTERS_PER_PACKET = 2 ** 21;

export function textLength(values: unknown[]): number {
  return values.reduce<number>((sum, it) => sum + (typeof it === 'string' ? it.length : 0), 0);
}

/** Splits rows into what one statement can hold. */
export function statementChunks(tuples: unknown[][]): unknown[][][] {
  const chunks: unknown[][][] = [];
  let chunk: unknown[][] | undefined;
  let characters = 0;
  for (const tuple of tuples) {
    const length = textLength(tuple);
    if (
      !chunk ||
      chunk.length === ROWS_PER_STATEMENT ||
      characters + length > CHARACTERS_PER_PACKET
    ) {
      chunks.push((chunk = []));
      characters = 0;
    }
    chunk.push(tuple);
    characters += length;
  }
  return chunks;
}
