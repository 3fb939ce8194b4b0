import { backoffMs } from '@catraca/limiter';
import { toMessage } from '@catraca/platform';
import type { Setup } from '../connections/setups.js';
import type { TaskRow } from '../jobs/job.entities.js';
import type { Result } from './claim.js';
import { LOST_TO_RUN_ALONE } from './crashes.js';

const THROTTLE_DELAYS = { baseMs: 250, maxMs: 60_000 };
/** Puts a failed probe behind its account's other tasks, so that one bad task is not every probe. */
const BACK_OF_THE_LINE = 1_000_000;

export const CHANGING_COLUMNS = [
  'state',
  'dueAt',
  'turn',
  'attempts',
  'throttles',
  'cause',
  'said',
  'explanation',
  'workersLost',
  'isRepeat',
  'version',
] as const;

/** The state that an outcome leaves a task in. The cause of a delay is `reason` or `reason: detail`. */
export function taskAfter(
  claimed: TaskRow,
  { outcome, isProbe, calls }: Omit<Result, 'claim'>,
  { retry, connector }: Pick<Setup, 'retry' | 'connector'>,
  now: number,
): TaskRow {
  const { attempts: allowed, ...delays } = retry;
  const fault = 'cause' in outcome ? outcome : undefined;
  // A task that runs alone goes on doing so until its worker has survived one of its calls.
  const workersLost = calls > 0 ? 0 : Math.min(claimed.workersLost, LOST_TO_RUN_ALONE);
  const wasRefused = outcome.kind === 'throttled' || outcome.kind === 'bad-credentials';
  const isRepeat = claimed.isRepeat || (calls > 0 && !wasRefused);
  // The claim ends here, so a renewal that was already on its way must not revive it.
  const task = {
    ...claimed,
    cause: null,
    said: fault ? (fault.said ?? toMessage(fault.cause)) : null,
    explanation: fault?.explanation ?? null,
    workersLost,
    isRepeat,
    version: claimed.version + 1,
  };
  const delayed = (dueAt: number, cause: string): TaskRow =>
    dueAt > now
      ? { ...task, state: 'delayed', dueAt: Math.ceil(dueAt), cause }
      : { ...task, state: 'ready' };
  const attempts = task.attempts + 1;
  switch (outcome.kind) {
    case 'done':
      return { ...task, state: 'done', dueAt: now };
    case 'fail':
      return { ...task, state: 'failed', attempts, cause: outcome.cause };
    case 'retry': {
      if (attempts >= allowed) return { ...task, state: 'failed', attempts, cause: outcome.cause };
      const turn = task.turn + (isProbe ? BACK_OF_THE_LINE : 0);
      const dueAt = now + backoffMs(attempts, delays);
      return { ...delayed(dueAt, `retry: ${outcome.cause}`), attempts, turn };
    }
    case 'throttled': {
      const throttles = task.throttles + 1;
      const dueAt = now + backoffMs(throttles, connector.throttleDelays ?? THROTTLE_DELAYS);
      return { ...delayed(dueAt, 'throttled'), throttles };
    }
    case 'wait':
      return delayed(outcome.scope === 'job' ? now : outcome.until, outcome.reason);
    case 'bad-credentials':
      return { ...task, state: 'ready' };
  }
}
