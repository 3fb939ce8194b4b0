import type { Database } from '@catraca/platform';
import type { Type } from '@nestjs/common';
import { folded } from '../folded.js';
import { pagesOf } from '../rows.js';

export interface Searchable<Row> {
  entity: Type<Row>;
  textsOf(row: Row): (string | null)[];
}

/** Punctuation is left out so that a CPF or a card is found however it is typed. */
const simplified = (text: string): string => folded(text).replace(/[.\-'’:_/,]/g, '');

/**
 * The rows that hold every word of `text`, in id order. Matching is done here and not in SQL,
 * because SQLite cannot ignore accents and no index helps to find the middle of a name.
 */
export async function* search<Row extends { id: string }>(
  database: Database,
  source: Searchable<Row>,
  text = '',
  afterId?: string,
): AsyncGenerator<Row> {
  const words = simplified(text).split(/\s+/).filter(Boolean);
  if (text && words.length === 0) return;
  for await (const page of pagesOf(database, source.entity, afterId)) {
    yield* page.filter((row) => {
      const texts = simplified(source.textsOf(row).join(' '));
      return words.every((word) => texts.includes(word));
    });
  }
}

export async function take<Row>(rows: AsyncIterable<Row>, count: number): Promise<Row[]> {
  const taken: Row[] = [];
  for await (const row of rows) if (taken.push(row) === count) break;
  return taken;
}
