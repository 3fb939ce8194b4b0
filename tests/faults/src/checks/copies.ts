import type { History, StoredRecord } from '../history.js';
import { differences, recordName } from './tools.js';

export type Copies = Pick<History, 'changing' | 'tables' | 'destination'>;

const originalsOf = ({ changing, tables }: Copies): StoredRecord[] =>
  tables.records.filter(({ connection }) => changing.some((it) => it.connection === connection));

/** A reader that saves each item by its id ends with the records as they are, and saves nothing twice. */
export function* feedGivesEachChangeOnce(copies: Copies): Iterable<string> {
  const saved = new Map<string, StoredRecord>();
  for (const item of copies.changing.flatMap(({ feed }) => feed)) {
    const { version = 0 } = saved.get(item.id) ?? {};
    if (item.version <= version)
      yield `${recordName(item)} v${item.version} came after v${version}`;
    saved.set(item.id, item);
  }
  yield* differences("the reader's copy of", originalsOf(copies), [...saved.values()], recordName);
}

export function* destinationInStep(copies: Copies): Iterable<string> {
  if (!copies.destination) return;
  const expected = originalsOf(copies).map(({ updatedAt, ...state }) => state);
  yield* differences("the destination's row for", expected, copies.destination, recordName);
}
