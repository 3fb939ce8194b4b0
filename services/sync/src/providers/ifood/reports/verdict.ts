import type { Job, TaskRow } from '../../../jobs/job.entities.js';
import type { Reading } from '../tables.js';
import { isRelinkCause } from '../tokens.js';

export const SHOP_STATES = ['read', 'empty', 'pending', 'late', 'failed', 'must_relink'] as const;

export type Trouble = Pick<TaskRow, 'account' | 'step' | 'label' | 'state' | 'cause'>;

export interface Verdict {
  state: (typeof SHOP_STATES)[number];
  cause: string | null;
  finishedAt: number | null;
}

const hasEnded = ({ state }: Trouble): boolean => state === 'failed' || state === 'rejected';

export const describeTrouble = ({ label, cause }: Trouble): string =>
  [label, cause].filter(Boolean).join(': ');

/** What became of one feed of one shop. `troubles` are its tasks that failed or await a retry. */
export function judge(
  { windowEndsAt, finishedAt: jobEndedAt }: Pick<Job, 'windowEndsAt' | 'finishedAt'>,
  reading: Pick<Reading, 'windowsLeft' | 'windowsWithRows' | 'updatedAt'> | undefined,
  troubles: Trouble[],
  now: number,
): Verdict {
  const failures = troubles.filter(hasEnded);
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
