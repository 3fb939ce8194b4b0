import { countsRequests, fail, wait, type Charge, type TaskEnd } from '@catraca/connector-kit';
import {
  LimiterError,
  type Cost,
  type Limit,
  type Limiter,
  type Permit,
  type Refusal,
} from '@catraca/limiter';
import { clock, message, pause } from '@catraca/platform';
import type { Setup } from '../connections/setups.js';
import { waitReason } from './wait-reason.js';

/** For a longer wait the task ends, and is stored with the time at which to run it again. */
const LONGEST_SLEEP_MS = 2500;
const LIMITER_AWAY_RETRY_MS = 1000;

/** What a caller of the gateway adds to the terms. */
export interface LiveTerms {
  /** It keeps its place in the queue until then. A permit that cannot come in time throws a `wait`. */
  waitsUntil: number;
  /** The further limits on its own request, given those of the budget. */
  sharesOf(limits: Limit[], cost: Cost | undefined): Limit[];
}

/** On whose behalf calls are made: a task, an action, upkeep, a preview or a caller of the gateway. */
export interface CallTerms {
  /** The same for each run of a task, so that a redirect that it has paid for is remembered. */
  id: string;
  setup: Setup;
  /** For the limits that count each account on its own. */
  account: string;
  priority: number;
  /** A longer wait for a permit throws a `wait`. The connector's `longestSleepMs` by default. */
  longestSleepMs?: number;
  /** Aborts when no further call should start. One in flight goes on. */
  stop: AbortSignal;
  /** The caller's lease, if it needs one. No call starts after its end. */
  lease?: { leaseEndsAt: number };
  live?: LiveTerms;
}

/** Gives up with no delay. A task is then ready again, for any worker. */
export const handBack = (): TaskEnd => wait(0, 'handed_back');

function waitAfter({ budget }: Setup, refusal: Refusal): Error {
  const { key, rule, retryAfterMs } = refusal;
  const stopsEveryTask =
    key === undefined || (key === budget.shared.key && (!rule || countsRequests(rule)));
  // These refusals are timed by this machine's clock, so only their length can be trusted.
  const quoted = ['store-unavailable', 'queue-full'].includes(refusal.reason) ? 0 : refusal.retryAt;
  const until = Math.max(quoted, clock.now() + Math.max(retryAfterMs, LIMITER_AWAY_RETRY_MS));
  return wait(until, waitReason(refusal), stopsEveryTask ? 'job' : 'task');
}

/** Returns a permit that has begun, for a call to be sent at once. Otherwise it ends the task. */
export async function takePermit(
  limiter: Limiter,
  terms: CallTerms,
  charge: Charge,
): Promise<Permit> {
  const { setup, account, priority, stop, lease, live } = terms;
  const { budget, call, connector } = setup;
  const longestSleepMs = terms.longestSleepMs ?? connector.longestSleepMs ?? LONGEST_SLEEP_MS;
  const limits = budget.limitsFor(account, charge.budget);
  if (live && charge.isLive) limits.push(...live.sharesOf(limits, charge.cost));
  const options = { cost: charge.cost, priority, signal: stop, maxWaitMs: longestSleepMs, ...call };

  for (;;) {
    if (live) options.maxWaitMs = Math.max(0, live.waitsUntil - clock.now());
    const answer = await limiter.tryAcquire(limits, options).catch((error: unknown) => {
      if (stop.aborted) throw handBack();
      if (!(error instanceof LimiterError) || error.code === 'invalid_option') throw error;
      if (error.code === 'cost_too_high') {
        throw fail(message('cost_too_high', error.message, { detail: error.message }));
      }
      throw wait(clock.now() + LONGEST_SLEEP_MS, 'limiter_unavailable', 'job');
    });
    if (answer.granted) {
      // A worker that was frozen past its lease must not repeat a call that another has made.
      if (stop.aborted || clock.now() >= (lease?.leaseEndsAt ?? Infinity)) {
        void answer.cancel();
        throw handBack();
      }
      if (answer.begin()) return answer;
    } else if (live) {
      throw wait(clock.now() + answer.retryAfterMs, waitReason(answer));
    } else if (answer.reason === 'store-unavailable' || answer.retryAfterMs > longestSleepMs) {
      throw waitAfter(setup, answer);
    } else {
      await pause(Math.min(answer.retryAfterMs, 25), stop);
    }
  }
}
