import { groupBy } from '../basics.js';
import {
  amountsOf,
  boundsOf,
  dayAt,
  positionOf,
  rangesOf,
  searchTextOf,
  wordsOf,
} from '../indexing/index.js';
import type { DayTotal, IndexEntry, Period, RecordIndex, ScanQuery } from '../record-index.js';
import type { ListedRecord } from '../stored.js';

interface Indexed {
  record: ListedRecord<never>;
  entry: IndexEntry;
}

/** The records of one kind with their entries, in the index's order. */
export function indexed(
  index: RecordIndex | undefined,
  kind: string,
  records: ListedRecord<never>[],
): Indexed[] {
  const entryOf = index?.kinds[kind];
  if (!entryOf) throw new Error(`The connector's index has no kind "${kind}"`);
  return records
    .map((record) => {
      const entry = entryOf(record);
      return { entry, record: { ...record, position: positionOf(entry, record.position) } };
    })
    .sort((a, b) => (a.record.position < b.record.position ? -1 : 1));
}

export function scanned(all: Indexed[], query: ScanQuery): ListedRecord<never>[] {
  const { search, tag, newestFirst } = query;
  const found = all
    .filter(({ entry }) => tag === undefined || entry.tags?.includes(tag))
    .filter(({ entry }) => wordsOf(search).every((it) => searchTextOf(entry).includes(it)))
    .map(({ record }) => record);
  return rangesOf(query).flatMap(({ start, end }) =>
    newestFirst
      ? found.filter(({ position }) => position < start && position > end).reverse()
      : found.filter(({ position }) => position > start && position < end),
  );
}

export function totalled(all: Indexed[], period: Period): DayTotal[] {
  const [from, to] = boundsOf(period);
  return [...groupBy(all, ({ record }) => dayAt(record.position))]
    .filter(([day]) => !day || (day >= from && day <= to))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([day, some]) => {
      const sums = new Map<string, number>();
      for (const [name, amount] of some.flatMap(({ entry }) => amountsOf(entry))) {
        sums.set(name, (sums.get(name) ?? 0) + amount);
      }
      return { date: day || null, records: some.length, amounts: Object.fromEntries(sums) };
    });
}
