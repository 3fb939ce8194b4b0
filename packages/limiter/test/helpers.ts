import { setTimeout as sleep } from 'node:timers/promises';

export const rolling = (limit, window = '1s', more = {}) => ({
  kind: 'rolling',
  limit,
  window,
  ...more,
});
export const bucket = (limit, window, burst) => ({ kind: 'bucket', limit, window, burst });
export const calendar = (limit, period, timeZone?) => ({
  kind: 'calendar',
  limit,
  period,
  timeZone,
});
export const concurrency = (limit) => ({ kind: 'concurrency', limit });
export const on = (key, ...rules) => ({ key, rules });

/** Far enough ahead that a real Redis expires nothing that is dated from it. */
export const NOON = Date.parse('2090-06-15T12:00:00Z');

/** Stops `Date.now()` and leaves timers real. Restore with `jest.restoreAllMocks()`. */
export function stopDate(start = NOON) {
  const clock = { now: start };
  jest.spyOn(Date, 'now').mockImplementation(() => clock.now);
  return clock;
}

export async function eventually(condition, timeoutMs = 45_000) {
  const deadline = performance.now() + timeoutMs;
  while (!(await condition())) {
    if (performance.now() > deadline) throw new Error(`Never came true: ${condition}`);
    await sleep(20);
  }
}

/** A table of three columns, as a database would hold it. */
export class TablePersistence {
  rows = new Map();

  async load() {
    return [...this.rows.values()];
  }

  async save(entries) {
    for (const entry of entries) this.rows.set(entry.key, entry);
  }

  async deleteExpired(now) {
    for (const [key, row] of this.rows) if (row.expiresAt <= now) this.rows.delete(key);
  }
}

/** One process's connection to a store. `isCut` fails calls before they reach it. */
export function linkTo(store) {
  const link = {
    isCut: false,
    batches: [],
    async apply(batch) {
      link.batches.push(batch);
      if (link.isCut) throw new Error('cut off');
      return store.apply(batch);
    },
  };
  return link;
}

/** Makes up to `most` instant calls, and counts those that were granted. */
export async function drain(limiter, limits, { most = 1_000, ...options } = {}) {
  for (let count = 0; count < most; count++) {
    const permit = await limiter.tryAcquire(limits, options);
    if (!permit.granted) return count;
    await permit.release();
  }
  return most;
}
