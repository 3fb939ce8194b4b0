import { setTimeout as sleep } from 'node:timers/promises';

const { timeOrigin } = performance;

/** The machine's time, which never steps and which a skewed `Date` does not move. */
export const now = (): number => timeOrigin + performance.now();

/** Ends early, and quietly, when `signal` aborts. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return sleep(Math.max(0, ms), undefined, { signal }).catch(() => undefined);
}

const TICK_MS = 100;
const SHORTEST_STALL_MS = 500;

/** Returns a list that grows whenever this process is kept from running. */
export function watchStalls(): { from: number; to: number }[] {
  const stalls: { from: number; to: number }[] = [];
  let from = now();
  setInterval(() => {
    const to = now();
    if (to - from > SHORTEST_STALL_MS) stalls.push({ from, to });
    from = to;
  }, TICK_MS).unref();
  return stalls;
}
