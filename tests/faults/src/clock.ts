import { setTimeout as sleep } from 'node:timers/promises';

/** The machine's time, which never steps and which a skewed `Date` does not move. */
export const now = (): number => performance.timeOrigin + performance.now();

/** Ends early, and quietly, when `signal` aborts. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return sleep(Math.max(0, ms), undefined, { signal }).catch(() => undefined);
}
