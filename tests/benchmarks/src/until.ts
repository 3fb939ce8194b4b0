import { setTimeout as sleep } from 'node:timers/promises';

const LONGEST_WAIT_MS = 1_800_000;

export async function until(what: string, isDone: () => Promise<boolean>): Promise<void> {
  for (const deadline = Date.now() + LONGEST_WAIT_MS; !(await isDone()); await sleep(50)) {
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${what}.`);
  }
}
