import { TaskEnd } from '@catraca/connector-kit';
import { busy, clock, message, Problem } from '@catraca/platform';
import { asProblem } from '../hosting/problems.js';

/** For a login that was told to slow down. The limiter then knows of any longer pause. */
const THROTTLED_MS = 1000;

/** Nothing has been done at the provider, and the call may be tried again at `until`. */
export interface Delay {
  until: number;
  reason: string;
}

export function delayOf(error: unknown): Delay | undefined {
  if (!(error instanceof TaskEnd)) return undefined;
  const { outcome } = error;
  if (outcome.kind === 'throttled')
    return { until: clock.now() + THROTTLED_MS, reason: 'throttled' };
  return outcome.kind === 'wait' ? outcome : undefined;
}

/** The answer to a caller who will not wait that long. */
export function tooLongAWait({ until, reason }: Delay): Problem {
  if (reason === 'database') return busy('unavailable');
  const seconds = Math.max(1, Math.ceil((until - clock.now()) / 1000));
  const extras = { headers: { 'retry-after': String(seconds) } };
  if (reason === 'limiter_unavailable') {
    const said = message('redis_unavailable', 'Redis cannot be used just now. Try again.');
    return new Problem(503, 'unavailable', said, extras);
  }
  const text = `The call was not made (${reason}). Try again in ${seconds} s, or wait longer with "Prefer: wait=SECONDS".`;
  const said = message('gateway_no_permit', text, { why: reason, seconds });
  return new Problem(429, 'no_permit', said, extras);
}

/** Takes the secrets out of whatever a connector or the engine threw. */
export function refusalOf(error: unknown, secrets: unknown): Error {
  const outcome = error instanceof TaskEnd ? error.outcome : undefined;
  if (outcome?.kind !== 'fail' || outcome.said?.code !== 'cost_too_high') {
    return asProblem(error, secrets);
  }
  return new Problem(413, 'cost_too_high', outcome.said);
}
