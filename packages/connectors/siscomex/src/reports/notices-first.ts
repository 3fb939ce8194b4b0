import { chunks, type ReportRow } from '@catraca/connector-kit';

// The index knows each record on its own, but a notice may come from another: an invoice's from its
// DU-E, and a DU-E's from its acts or a failed task. So a long table follows the records that have
// notices to the rows that they concern, and then lists the rest. A short one is simply sorted.

const MOST_SORTED = 1000;
export const KEYS_PER_READ = 200;

/** An invoice or a DU-E, with its rows. */
export interface Subject {
  key: string;
  date: string;
  /** The lowest comes first. */
  rank: number;
  /** Whether it has a notice that the table's `leads` are sure to lead to. */
  isLedTo: boolean;
  rows: ReportRow[];
}

type Page = { key: string; position: string }[];
type Keys = AsyncIterable<Page> | Page[];

export interface Table {
  /** The keys of all stored subjects. */
  stored(after?: string): Keys;
  /** The keys of the subjects that have no record. */
  unstored(): Promise<string[]>;
  /** Keys that may have a notice, the gravest first. They may repeat. */
  leads(): AsyncIterable<string[]>;
  /** Those of the keys that belong in the table, in the same order. */
  read(keys: string[]): Promise<Subject[]>;
}

/** A list in memory, to be read as a scan is. */
export function pagesOf(keys: string[], after = '-1'): Keys {
  const all = keys.map((key, at) => ({ key, position: String(at) }));
  return chunks(all.slice(Number(after) + 1), KEYS_PER_READ);
}

async function keysIfFew(table: Table): Promise<string[] | undefined> {
  const keys: string[] = [];
  for await (const page of table.stored()) {
    if (keys.push(...page.map(({ key }) => key)) > MOST_SORTED) return undefined;
  }
  const all = new Set([...keys, ...(await table.unstored())]);
  return all.size > MOST_SORTED ? undefined : [...all];
}

async function* sortedRows(table: Table, keys: string[]): AsyncGenerator<ReportRow> {
  const subjects: Subject[] = [];
  for (const some of chunks(keys, KEYS_PER_READ)) subjects.push(...(await table.read(some)));
  const isNewer = (a: Subject, b: Subject): boolean => `${a.date} ${a.key}` > `${b.date} ${b.key}`;
  subjects.sort((a, b) => a.rank - b.rank || (isNewer(a, b) ? -1 : 1));
  yield* subjects.flatMap(({ rows }) => rows);
}

async function* rowsLedTo(table: Table): AsyncGenerator<ReportRow> {
  const seen = new Set<string>();
  for await (const keys of table.leads()) {
    const fresh = keys.filter((key) => !seen.has(key) && seen.add(key));
    for (const some of chunks(fresh, KEYS_PER_READ)) {
      for (const { isLedTo, rows } of await table.read(some)) if (isLedTo) yield* rows;
    }
  }
}

export async function* noticesFirst(table: Table, after?: string): AsyncGenerator<ReportRow> {
  if (after === undefined) {
    const few = await keysIfFew(table);
    yield* few ? sortedRows(table, few) : rowsLedTo(table);
    if (few) return;
  }
  for await (const page of table.stored(after)) {
    const positions = new Map(page.map(({ key, position }) => [key, position]));
    for (const { key, isLedTo, rows } of await table.read([...positions.keys()])) {
      if (isLedTo) continue;
      for (const row of rows) yield Object.assign(row, { $position: positions.get(key) });
    }
  }
}
