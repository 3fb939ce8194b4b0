import type { SavedJob, SavedTask } from '@catraca/connector-kit';
import type { Reading } from '../readings.js';
import { isRelinkCause } from '../tokens.js';

export const SHOP_STATES = ['read', 'empty', 'pending', 'late', 'failed', 'must_relink'] as const;

interface Verdict {
  state: (typeof SHOP_STATES)[number];
  cause: string | null;
  finishedAt: number | null;
}

export const describeTrouble = ({ label, cause }: SavedTask): string =>
  [label, cause].filter(Boolean).join(': ');

/** What became of one feed of one shop. `troubles` are its tasks that failed or await a retry. */
export function judge(
  { windowEndsAt, finishedAt: jobEndedAt }: SavedJob,
  reading: Reading | undefined,
  troubles: SavedTask[],
  now: number,
): Verdict {
  const failures = troubles.filter(({ state }) => state === 'failed' || state === 'rejected');
  const lost = failures.find(({ cause }) => isRelinkCause(cause ?? ''));
  if (lost) return { state: 'must_relink', cause: lost.cause, finishedAt: null };
  if (failures[0])
    return { state: 'failed', cause: describeTrouble(failures[0]), finishedAt: null };

  const deadline = windowEndsAt ?? Infinity;
  if (reading?.windowsLeft === 0) {
    const found = reading.windowsWithRows > 0 ? 'read' : 'empty';
    const finishedAt = reading.updatedAt;
    return { state: finishedAt > deadline ? 'late' : found, cause: null, finishedAt };
  }
  if (jobEndedAt !== null) {
    return { state: 'failed', cause: 'The job ended before the shop was read', finishedAt: null };
  }
  const cause = troubles[0] ? describeTrouble(troubles[0]) : null;
  return { state: now > deadline ? 'late' : 'pending', cause, finishedAt: null };
}
