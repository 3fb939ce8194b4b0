// The index's order and search, which the engine and `TestConnection` share.
import type { IndexEntry, Period, ScanQuery } from '../record-index.js';

const DATE = /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d)?)?/;
const [FLAGGED, PLAIN] = ['0', '1'];

/** From `start` to `end` in the order of reading. No entry is at `end`. */
export interface Range {
  start: string;
  end: string;
}

/** Without case, accents and punctuation, so that "12.345/0001" finds "123450001". */
export const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s]/gu, '');

export const wordsOf = (search = ''): string[] => folded(search).split(/\s+/).filter(Boolean);

export const searchTextOf = ({ search = [] }: IndexEntry): string => folded(search.join(' '));

export function amountsOf({ amounts = {} }: IndexEntry): [name: string, amount: number][] {
  return Object.entries(amounts).flatMap(([name, amount]) => {
    if (amount === null || amount === undefined) return [];
    if (Number.isSafeInteger(amount)) return [[name, amount]];
    throw new RangeError(`The index's amount "${name}" is not a whole number`);
  });
}

/** Text that sorts flagged entries first, then by date, then by `id`. */
export function positionOf({ date, isFlagged }: IndexEntry, id: string): string {
  const time = DATE.exec(date ?? '')?.[0].replace(' ', 'T') ?? '';
  return `${isFlagged ? FLAGGED : PLAIN} ${time} ${id}`;
}

/** Empty for an entry with no date. */
export const dayAt = (position: string): string => position.split(' ')[1]?.slice(0, 10) ?? '';

/** The dates of a period as bounds, of which the second is after every time of its last day. */
export const boundsOf = ({ from, to }: Period): [string, string] => [from || '0', `${to || '9'}~`];

/** The stretches of positions that a query reads, in its order. */
export function rangesOf(query: ScanQuery): Range[] {
  const { isFlagged, newestFirst, after } = query;
  const ranks = isFlagged === undefined ? [FLAGGED, PLAIN] : [isFlagged ? FLAGGED : PLAIN];
  const isBefore = (a: string, b: string): boolean => (newestFirst ? a > b : a < b);
  return ranks.flatMap((rank) => {
    if (after && after.charAt(0) > rank) return [];
    // With no date, a space follows the rank's, and sorts before "!".
    const ascending = [['', '!'], boundsOf(query)].map((it) => it.map((end) => `${rank} ${end}`));
    const ordered = newestFirst ? ascending.map((it) => it.toReversed()).toReversed() : ascending;
    return ordered.flatMap(([first = '', end = '']) => {
      const start = after?.startsWith(rank) && isBefore(first, after) ? after : first;
      return isBefore(start, end) ? [{ start, end }] : [];
    });
  });
}
