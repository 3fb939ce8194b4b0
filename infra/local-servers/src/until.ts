import { setTimeout as sleep } from 'node:timers/promises';

export async function until(
  what: string,
  isDone: () => Promise<boolean>,
  { longestMs = 1_800_000, everyMs = 50 } = {},
): Promise<void> {
  for (const deadline = Date.now() + longestMs; !(await isDone()); await sleep(everyMs)) {
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${what}.`);
  }
}
