import { backoffMs } from '@catraca/limiter';
import { pause } from '../pause.js';
import { isOutage } from './database-error.js';

/** Repeats `work` for as long as the database is away. For results that must not be lost. */
export async function outlastOutage<T>(work: () => Promise<T>): Promise<T> {
  for (let failures = 1; ; failures += 1) {
    try {
      return await work();
    } catch (error) {
      if (!isOutage(error)) throw error;
      await pause(backoffMs(failures, { baseMs: 50, maxMs: 500 }));
    }
  }
}
