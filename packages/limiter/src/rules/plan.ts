import { invalidOption, LimiterError, parseOption } from '../errors.js';
import { toChecks, type Check } from './check.js';
import { costSchema, DEFAULT_UNIT, limitsSchema } from './schema.js';
import type { Cost, Limits, Rule } from './schema.js';

export type Amounts = Readonly<Record<string, number>>;

export interface PlannedLimit {
  key: string;
  rules: readonly Rule[];
  /** One for each rule, in the same order. */
  checks: readonly Check[];
}

/** Counted from the grant. */
export interface Timing {
  /** By then the call has reached the provider, or never will. */
  arrivalMs: number;
  /** By then the call is over. */
  deadlineMs: number;
  /** How long its slot is kept without word from the holder. */
  holdMs: number;
  /** How long a renewal keeps it, counted from the renewal. */
  leaseMs: number;
}

/** A validated request, as stores take it. */
export interface Plan {
  limits: readonly PlannedLimit[];
  cost: Amounts;
  timing: Timing;
}

export const INSTANT: Timing = { arrivalMs: 0, deadlineMs: 0, holdMs: 0, leaseMs: 0 };

export function planLimits(limits: Limits, defaultMargin: number): PlannedLimit[] {
  return parseOption('limits', limitsSchema, [limits].flat()).map(({ key, rules, margin }) => ({
    key,
    rules,
    checks: toChecks(rules, margin ?? defaultMargin),
  }));
}

export function toAmounts(cost: Cost): Amounts {
  return parseOption(
    'cost',
    costSchema,
    typeof cost === 'number' ? { [DEFAULT_UNIT]: cost } : cost,
  );
}

/** Refuses a cost that leaves out a unit, or that no amount of waiting would make room for. */
export function planCall(limits: PlannedLimit[], given: Cost | undefined, timing: Timing): Plan {
  const cost: Amounts = { [DEFAULT_UNIT]: 1, ...toAmounts(given ?? {}) };
  for (const { key, checks } of limits) {
    for (const check of checks) {
      if (check.kind === 'concurrency') continue;
      const { unit, capacity, kind } = check;
      const amount = cost[unit];
      if (typeof amount !== 'number') {
        throw invalidOption(`cost.${unit}`, `Required, because a rule of "${key}" counts ${unit}`);
      }
      if (amount > capacity) {
        throw new LimiterError(
          'cost_too_high',
          `${amount} ${unit} can never fit the ${kind} rule of "${key}", which holds ${capacity}`,
        );
      }
    }
  }
  return { limits, cost, timing };
}
