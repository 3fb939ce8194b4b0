/** What a record can be found by. It must follow from the record alone. */
export interface IndexEntry {
  /** An ISO 8601 day or time, taken as it is written. A record with none is in every period. */
  date?: string | null;
  /** Puts it before the others, as for one that has a notice. */
  isFlagged?: boolean;
  /** The texts that a search looks in, whatever their case, accents and punctuation. */
  search?: (string | null | undefined)[];
  /** Exact values to filter by, such as a state. */
  tags?: string[];
  /** Whole numbers, such as cents, under any names. They are summed by account and day. */
  amounts?: Record<string, number | null | undefined>;
}

/** Has the engine keep these kinds of record in order, for `stored.scan` and `stored.dailyTotals`. */
export interface RecordIndex {
  /** Raise it when a function changes. What is stored is then indexed again, with no download. */
  version: number;
  kinds: Record<string, (record: { account: string; key: string; data: never }) => IndexEntry>;
}

export interface Period {
  /** A day or a month, such as "2026-03". Both ends are included. */
  from?: string;
  to?: string;
}

export interface ScanQuery extends Period {
  account?: string;
  /** Only the records that this job saw. */
  job?: string;
  /** Each of its words must be somewhere in the entry's `search`. */
  search?: string;
  /** One of the entry's `tags`. */
  tag?: string;
  isFlagged?: boolean;
  newestFirst?: boolean;
  /** The `position` of a record that the same query gave. */
  after?: string;
}

export interface DayTotal {
  /** Null for the records that have none. */
  date: string | null;
  records: number;
  amounts: Record<string, number>;
}
