import { setTimeout as sleep } from 'node:timers/promises';

/** Sleeps, and returns early instead of throwing when `signal` aborts. */
export async function pause(ms: number, signal?: AbortSignal): Promise<void> {
  await sleep(ms, undefined, { signal }).catch(() => undefined);
}
