import { feedbackOperations, type Feedback } from '../feedback/feedback.js';
import { feedbackFromError } from '../feedback/replies.js';
import type { Operation } from '../ledger/protocol.js';
import { toAmounts } from '../rules/plan.js';
import type { Cost } from '../rules/schema.js';
import type { Leases } from './leases.js';
import type { CallPlan } from './options.js';

export interface Settlement extends Feedback {
  /** What the call really cost. Units left out stay as reserved. */
  cost?: Cost;
}

export interface Grant {
  id: string;
  plan: CallPlan;
  /** On the store's clock. */
  grantedAt: number;
  /** On `performance.now()`, as is `expiresAt`. The grant happened no earlier. */
  askedAt: number;
  expiresAt: number;
  waitedMs: number;
}

export type Report = (operations: Operation[]) => Promise<void>;

export function cancellation(id: string, plan: CallPlan): Operation {
  const cost = Object.fromEntries(Object.keys(plan.cost).map((unit) => [unit, 0]));
  return { op: 'settle', plan, id, cost };
}

/**
 * Permission to make one call. End it with `release`, `fail`, `abandon` or `cancel`: the first counts.
 * Their promises never reject. They resolve once the store has been told, or has turned out to be
 * unavailable, in which case it is told later.
 */
export class Permit {
  readonly granted = true;
  readonly waitedMs: number;
  private beganAt: number | undefined;
  private hasArrived = false;
  private ended: Promise<void> | undefined;
  private controller: AbortController | undefined;
  private arrivalTimer: NodeJS.Timeout | undefined;
  private deadlineTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly grant: Grant,
    private readonly report: Report,
    private readonly leases: Leases,
  ) {
    this.waitedMs = grant.waitedMs;
    leases.hold(grant, (reason) => (this.controller ??= new AbortController()).abort(reason));
  }

  /** Aborts when the call's time is up, or when its slot could not be kept. Pass it to the call. */
  get signal(): AbortSignal {
    this.controller ??= new AbortController();
    this.armDeadline();
    return this.controller.signal;
  }

  /** Call just before sending. On false the permit has expired and was given back: get another. */
  begin(): boolean {
    if (this.ended) return false;
    if (this.beganAt !== undefined) return true;
    const now = performance.now();
    if (now >= this.grant.expiresAt) {
      void this.cancel();
      return false;
    }
    this.beganAt = now;
    const { arrivesWithinMs } = this.grant.plan.call;
    if (arrivesWithinMs !== undefined) {
      // Timers can fire up to a millisecond early.
      this.arrivalTimer = setTimeout(() => this.arrived(), arrivesWithinMs + 1).unref();
    }
    return true;
  }

  /** The reply has begun. The call's windows start to run out, while it keeps its slot. */
  arrived(feedback?: Feedback): void {
    if (this.ended) return;
    const { id, plan } = this.grant;
    const operations = feedback ? this.obey(feedback) : [];
    if (!this.hasArrived) operations.push({ op: 'arrive', plan, id });
    this.hasArrived = true;
    if (operations.length > 0) void this.report(operations);
  }

  /** The provider replied. A block that it asks for starts before the slot is freed. */
  release(settlement?: Settlement): Promise<void> {
    const { id, plan } = this.grant;
    if (!settlement) return this.end([{ op: 'settle', plan, id }]);
    const cost =
      settlement.cost === undefined ? undefined : { ...plan.cost, ...toAmounts(settlement.cost) };
    return this.end([...this.obey(settlement), { op: 'settle', plan, id, cost }]);
  }

  /** The call threw. Releases if the error holds a reply, as those of axios and got do, or else abandons. */
  fail(error: unknown): Promise<void> {
    const feedback = feedbackFromError(error);
    return feedback ? this.release(feedback) : this.abandon();
  }

  /** No reply came. The call may yet arrive, so it counts from its deadline. */
  abandon(): Promise<void> {
    const { id, plan } = this.grant;
    return this.end([{ op: 'abandon', plan, id, keepSlot: plan.call.holdSlotToDeadline }]);
  }

  /** Nothing was sent, so nothing is charged. */
  cancel(): Promise<void> {
    return this.end([cancellation(this.grant.id, this.grant.plan)]);
  }

  private obey(feedback: Feedback): Operation[] {
    const { plan, grantedAt, askedAt } = this.grant;
    const storeNow = Math.ceil(grantedAt + 1 + performance.now() - askedAt);
    return feedbackOperations(feedback, plan, grantedAt, storeNow);
  }

  private end(operations: Operation[]): Promise<void> {
    if (this.ended) return this.ended;
    clearTimeout(this.arrivalTimer);
    clearTimeout(this.deadlineTimer);
    this.leases.drop(this.grant);
    return (this.ended = this.report(operations));
  }

  private armDeadline(): void {
    if (this.deadlineTimer || this.ended) return;
    const now = performance.now();
    const start = this.beganAt ?? Math.min(now, this.grant.expiresAt);
    this.deadlineTimer = setTimeout(
      () => this.controller?.abort(new DOMException('The call timed out', 'TimeoutError')),
      Math.max(0, start + this.grant.plan.call.timeoutMs - now),
    ).unref();
  }
}
