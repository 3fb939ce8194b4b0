import { LimiterError } from '../errors.js';
import { FORMAT } from '../ledger/key-state.js';

export interface SavedEntry {
  /** At most 255 characters, compared exactly. */
  key: string;
  /** JSON: usually a few kilobytes, about 2 MB at worst. */
  value: string;
  /** Epoch milliseconds. */
  expiresAt: number;
}

/** Somewhere that outlives a restart, such as a table of three columns. */
export interface Persistence {
  /** Every entry. Expired ones may be among them. */
  load(): Promise<SavedEntry[]>;
  /** Inserts or replaces by key, and resolves once that would survive a crash. */
  save(entries: SavedEntry[]): Promise<void>;
  /** Deletes the entries whose `expiresAt` is `now` or earlier. */
  deleteExpired(now: number): Promise<void>;
}

/** The values under `prefix` that are live at `now`, by the rest of their key. */
export function readEntries<Value>(
  entries: SavedEntry[],
  prefix: string,
  now: number,
): Map<string, Value> {
  const values = new Map<string, Value>();
  for (const { key, value, expiresAt } of entries) {
    if (!key.startsWith(prefix) || expiresAt <= now) continue;
    const parsed = JSON.parse(value) as Value & { format: unknown };
    if (parsed.format !== FORMAT) {
      throw new LimiterError('store_unsuitable', `${key} was written by a later release`);
    }
    values.set(key.slice(prefix.length), parsed);
  }
  return values;
}

const CLEANING_INTERVAL_MS = 60_000;

/** Returns a function that deletes expired entries, unless it did so within the last minute. */
export function occasionalCleaner(persistence: Persistence): (now: number) => Promise<void> {
  let cleanedAt = 0;
  return async (now) => {
    if (now - cleanedAt < CLEANING_INTERVAL_MS) return;
    cleanedAt = now;
    await persistence.deleteExpired(now);
  };
}
