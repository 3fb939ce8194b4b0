import type { HitOutcome } from '../ledger/protocol.js';
import { periodAround } from '../rules/calendar.js';
import type { MeteredCheck } from '../rules/check.js';
import type { Plan } from '../rules/plan.js';
import type { Rule } from '../rules/schema.js';

/** Where a client stands with one rule, once its request has been counted or refused. */
export interface Quota {
  key: string;
  rule: Rule;
  unit: string;
  /** What the rule allows in `windowMs`, after the margin. */
  limit: number;
  windowMs: number;
  remaining: number;
  /** How long until more remains. */
  resetMs: number;
}

function allowanceOf(check: MeteredCheck, now: number): Pick<Quota, 'limit' | 'windowMs'> {
  const { capacity, spanMs } = check;
  if (check.kind === 'rolling') return { limit: capacity, windowMs: spanMs };
  if (check.kind === 'bucket') {
    return { limit: Math.round(check.ratePerMs * spanMs), windowMs: spanMs };
  }
  const { start, end } = periodAround(check.calendar, now);
  return { limit: capacity, windowMs: end - start };
}

/** Equal requests are counted together, and each is told what remained at its own `place`. */
export function quotasOf(plan: Plan, outcome: HitOutcome, place: number, now: number): Quota[] {
  const countedLater = Math.max(0, outcome.admitted - 1 - place);
  const rules = plan.limits.flatMap(({ key, rules, checks }) =>
    rules.map((rule, index) => ({ key, rule, check: checks[index] as MeteredCheck })),
  );
  return rules.map(({ key, rule, check }, index) => {
    const { remaining = 0, growsAt = now } = outcome.rooms?.[index] ?? {};
    return {
      key,
      rule,
      unit: check.unit,
      ...allowanceOf(check, now),
      remaining: remaining + countedLater * (plan.cost[check.unit] ?? 0),
      resetMs: growsAt - now,
    };
  });
}
