import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Repeats `check` until it stops throwing. The deadline is a bound on hanging, not a speed target.
 * Unless `intervalMs` is given, it checks less often as time passes, to spare the processor.
 */
export async function eventually(check, timeoutMs = 60_000, intervalMs?) {
  const startedAt = Date.now();
  for (;;) {
    try {
      return await check();
    } catch (error) {
      const waitedMs = Date.now() - startedAt;
      if (waitedMs > timeoutMs) throw error;
      await sleep(intervalMs ?? Math.min(40 + waitedMs / 6, 250));
    }
  }
}

export const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));

/** `{ 201: 30, capacity_exceeded: 170 }` for a list of replies. */
export function tally(replies) {
  const counts = {};
  for (const { status, body } of replies) {
    const outcome = body?.reason ?? status;
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  return counts;
}
