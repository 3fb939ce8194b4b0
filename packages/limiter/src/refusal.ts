import { LimiterError, recogniseAcrossBuilds } from './errors.js';
import type { Wait } from './ledger/protocol.js';
import type { Plan } from './rules/plan.js';
import type { Rule } from './rules/schema.js';

export type RefusalReason = Wait['reason'] | 'store-unavailable' | 'queue-full';

/** Why a call may not go now, and the earliest time at which asking again can succeed. */
export interface Refusal {
  granted: false;
  reason: RefusalReason;
  key?: string;
  rule?: Rule;
  /** Epoch milliseconds, on the store's clock. */
  retryAt: number;
  retryAfterMs: number;
  /** With `store-unavailable`, what the store failed with. */
  cause?: unknown;
}

export class RefusedError extends LimiterError {
  static {
    recogniseAcrossBuilds(this, 'RefusedError');
  }

  override readonly name = 'RefusedError';

  constructor(readonly refusal: Refusal) {
    const { reason, key, retryAt } = refusal;
    const subject = key === undefined ? '' : ` for "${key}"`;
    super('refused', `No permit${subject} before ${new Date(retryAt).toISOString()} (${reason})`);
  }
}

export function refusalFromWait(wait: Wait, plan: Plan, now: number): Refusal {
  const { reason, key, until } = wait;
  const limit = plan.limits.find((candidate) => candidate.key === key);
  const rule = wait.rule === undefined ? undefined : limit?.rules[wait.rule];
  return { granted: false, reason, key, rule, retryAt: until, retryAfterMs: until - now };
}

export function refusalFor(reason: RefusalReason, retryAfterMs: number): Refusal {
  return { granted: false, reason, retryAt: Date.now() + retryAfterMs, retryAfterMs };
}
