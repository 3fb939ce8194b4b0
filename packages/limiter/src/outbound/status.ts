import { warningLevel } from '../ledger/admission.js';
import type { Operation, ReadOutcome, Reply } from '../ledger/protocol.js';
import { refusalFromWait, type Refusal } from '../refusal.js';
import type { Plan, PlannedLimit } from '../rules/plan.js';
import type { Rule } from '../rules/schema.js';
import type { QuotaWarning } from './options.js';

export interface RuleStatus {
  rule: Rule;
  /** What the rule holds after the margin. For a bucket, its burst. */
  limit: number;
  /** Includes what calls in flight have reserved. */
  used: number;
  usedRatio: number;
  /** A window of an hour or more is at least 80% used. */
  warning: boolean;
}

export interface KeyStatus {
  key: string;
  /** Calls under way in all processes. */
  running: number;
  /** Callers waiting in this limiter. */
  queued: number;
  /** The share of its limits that the key runs at: below 1 after a 429. */
  pace: number;
  blockedUntil: number | null;
  /** The earliest time for the smallest call, in epoch milliseconds. The present if it fits. */
  nextFreeAt: number;
  /** What that call would be told, if it does not fit. */
  refusal: Refusal | null;
  rules: RuleStatus[];
}

export function toKeyStatus(plan: Plan, { now, outcomes }: Reply, queued: number): KeyStatus {
  const [{ key, rules, checks }] = plan.limits as [PlannedLimit];
  const [{ used: amounts, running, pace, blockedUntil, wait }] = outcomes as [ReadOutcome];
  return {
    key,
    running,
    queued,
    pace,
    blockedUntil: blockedUntil > now ? blockedUntil : null,
    nextFreeAt: wait?.until ?? now,
    refusal: wait ? refusalFromWait(wait, plan, now) : null,
    rules: checks.map((check, index) => {
      const used = amounts?.[index] ?? 0;
      const limit = check.capacity;
      const warning = used >= warningLevel(check);
      return { rule: rules[index] as Rule, limit, used, usedRatio: used / limit, warning };
    }),
  };
}

export function warningsOf(operations: Operation[], { crossings }: Reply): QuotaWarning[] {
  return crossings.flatMap(({ operation, key, rule: index, used }) => {
    const { plan } = operations[operation] as { plan: Plan };
    const limit = plan.limits.find((candidate) => candidate.key === key);
    const [rule, check] = [limit?.rules[index], limit?.checks[index]];
    return rule && check ? [{ key, rule, used, limit: check.capacity }] : [];
  });
}
