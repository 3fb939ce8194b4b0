import { periodAround } from '../rules/calendar.js';
import type { Check } from '../rules/check.js';
import type { PlannedLimit, Timing } from '../rules/plan.js';
import { longer } from './admission.js';
import type { Wait } from './protocol.js';

/** Every window counts as filled at the last moment that a call that the store lost could arrive. */
function recoveredAt(lostAt: number, check: Check, timing: Timing): number {
  if (check.kind === 'concurrency') return lostAt + timing.holdMs;
  const filledAt = lostAt + timing.arrivalMs;
  if (check.kind === 'rolling') return filledAt + check.spanMs;
  if (check.kind === 'bucket') return filledAt + Math.ceil(check.capacity / check.ratePerMs);
  return periodAround(check.calendar, filledAt).end;
}

/** The wait of a key whose calls up to `lostAt` are unknown. lua/marker.lua does the same. */
export function lossWait(
  lostAt: number | undefined,
  { key, checks }: PlannedLimit,
  timing: Timing,
  now: number,
): Wait | undefined {
  if (lostAt === undefined) return undefined;
  let longest: Wait | undefined;
  for (const [rule, check] of checks.entries()) {
    const until = recoveredAt(lostAt, check, timing);
    if (until > now) longest = longer(longest, { reason: 'state-lost', key, rule, until });
  }
  return longest;
}
