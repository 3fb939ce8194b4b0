import { LimiterError, type Limiter, type Permit, type Refusal } from '@catraca/limiter';
import { clock, pause } from '@catraca/platform';
import { fail, wait } from '../connectors/outcome.js';
import type { Charge } from '../connectors/provider-client.js';
import { countsRequests } from '../limits/rules.js';
import { waitReason } from '../limits/wait-reason.js';
import { handBack, type Claim } from './claim.js';

/** A longer wait is a row with a resume time, not a sleeping task. */
const LONGEST_SLEEP_MS = 2500;
const LIMITER_AWAY_RETRY_MS = 1000;

function park({ job }: Claim, refusal: Refusal): Error {
  const { key, rule, retryAfterMs } = refusal;
  const stopsEveryTask =
    key === undefined || (key === job.profile.budget.shared.key && (!rule || countsRequests(rule)));
  // Without its store, the limiter has only this machine's clock to quote.
  const quoted = ['store-unavailable', 'queue-full'].includes(refusal.reason) ? 0 : refusal.retryAt;
  const until = Math.max(quoted, clock.now() + Math.max(retryAfterMs, LIMITER_AWAY_RETRY_MS));
  return wait(until, waitReason(refusal), stopsEveryTask ? 'job' : 'task');
}

/** Returns a permit that has begun, for a call to be sent at once. Otherwise it ends the task. */
export async function takePermit(limiter: Limiter, claim: Claim, charge: Charge): Promise<Permit> {
  const { job, task, stop } = claim;
  const { budget, call, connector } = job.profile;
  const { longestSleepMs = LONGEST_SLEEP_MS } = connector;
  const limits = budget.limitsFor(task.account, charge.budget);
  const options = {
    cost: charge.cost,
    priority: job.priority,
    signal: stop.signal,
    maxWaitMs: longestSleepMs,
    ...call,
  };

  for (;;) {
    const answer = await limiter.tryAcquire(limits, options).catch((error: unknown) => {
      if (stop.signal.aborted) throw handBack();
      if (!(error instanceof LimiterError) || error.code === 'invalid_option') throw error;
      if (error.code === 'cost_too_high') throw fail(error.message);
      throw wait(clock.now() + LONGEST_SLEEP_MS, 'limiter_unavailable', 'job');
    });
    if (answer.granted) {
      // A worker that was frozen past its lease must not repeat a call that another has made.
      if (stop.signal.aborted || clock.now() >= claim.leaseEndsAt) {
        void answer.cancel();
        throw handBack();
      }
      if (answer.begin()) return answer;
    } else if (answer.reason === 'store-unavailable' || answer.retryAfterMs > longestSleepMs) {
      throw park(claim, answer);
    } else {
      await pause(Math.min(answer.retryAfterMs, 25), stop.signal);
    }
  }
}
