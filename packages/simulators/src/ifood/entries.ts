export type IfoodFeed = 'sales' | 'settlements' | 'anticipations' | 'events';

/** A sale, a settlement, an anticipation or a financial event. */
export interface IfoodEntry {
  /** An event has that of its sale, which is empty if it has none. */
  id: string;
  /** In the shop's own calendar. */
  date: string;
  /** What the shop gets. */
  cents: number;
  /** An event's is its name. */
  status: string;
  /** Further entries of a sale's bill, by name. They are part of its `cents`. */
  extras?: Record<string, number>;
  /** Replaces fields of the row that is sent. */
  overrides?: Record<string, unknown>;
}

export interface IfoodShop extends Record<IfoodFeed, IfoodEntry[]> {
  id: string;
  name: string;
  timeZone: string;
  utcOffset: string;
  /** Other shops that its payouts cover. */
  consolidatedWith: string[];
}
