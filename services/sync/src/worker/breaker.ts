import { wait, type RetryPolicy } from '@catraca/connector-kit';
import { backoffMs } from '@catraca/limiter';
import { clock, type Database } from '@catraca/platform';
import { AccountRow } from '../connections/connection.entities.js';
import { PLAN_STEP } from '../jobs/add-tasks.js';
import { TaskRow } from '../jobs/job.entities.js';
import type { Claim, Result } from './claim.js';

export const CIRCUIT_OPEN = 'circuit_open';
const FAILURES_TO_OPEN = 3;
/** Marks the running probe, so that it stays the probe if its worker dies. */
const PROBING = 'probing';

export type Breaker = Pick<AccountRow, 'failures' | 'probeAt'>;

const isOpen = ({ failures }: Breaker): boolean => failures >= FAILURES_TO_OPEN;

/**
 * Ends the task if its account's breaker is open, unless it is time for a probe and this task wins the
 * right to be it. Returns whether it is the probe.
 */
export async function passBreaker(
  database: Database,
  { account, job, task }: Claim,
  leaseMs: number,
): Promise<boolean> {
  if (!account || !isOpen(account) || task.afterGroup || task.step === PLAN_STEP) return false;
  if (task.cause === PROBING) return true;
  if (account.probeAt > clock.now()) throw wait(account.probeAt, CIRCUIT_OPEN);

  // Should the probe never come back, as when its job is cancelled, another task takes over by then.
  const probeAt = clock.now() + (job.setup.call.timeoutMs ?? 0) + leaseMs;
  const hasWon = await database.transaction(async (session) => {
    const due = { id: account.id, probeAt: account.probeAt };
    const { affected } = await session.manager.update(AccountRow, due, { probeAt });
    if (affected === 0) return false;
    const { id, version } = task;
    await session.manager.update(TaskRow, { id, version }, { cause: PROBING, version });
    return true;
  });
  if (!hasWon) throw wait(probeAt, CIRCUIT_OPEN);
  return true;
}

/**
 * The breaker after a result. Once open, only probes add to its failures, so that many calls failing
 * together count only once. It gives up after as many failed probes as a task has attempts.
 */
export function breakerAfter(
  breaker: Breaker,
  { outcome, calls, isProbe }: Omit<Result, 'claim'>,
  { attempts, ...delays }: RetryPolicy,
  now: number,
): Breaker & { givesUp?: true } {
  if (outcome.kind === 'done' && calls > 0) return { failures: 0, probeAt: 0 };
  if (outcome.kind !== 'retry') return isProbe ? { ...breaker, probeAt: now } : breaker;
  if (isOpen(breaker) && !isProbe) return breaker;

  const failures = breaker.failures + 1;
  if (failures < FAILURES_TO_OPEN) return { failures, probeAt: 0 };
  const probeAt = now + backoffMs(failures - FAILURES_TO_OPEN + 1, delays);
  if (failures < FAILURES_TO_OPEN + attempts) return { failures, probeAt };
  return { failures: FAILURES_TO_OPEN, probeAt, givesUp: true };
}
