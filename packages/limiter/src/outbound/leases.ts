import { LimiterError } from '../errors.js';
import type { Operation } from '../ledger/protocol.js';
import type { CallPlan } from './options.js';

interface Holder {
  id: string;
  plan: CallPlan;
  askedAt: number;
}

interface Lease {
  /** On `performance.now()`. The store keeps the slot at least until then. */
  safeUntil: number;
  onLost: (reason: Error) => void;
}

/** Several renewals may fail before a slot is in danger. */
const RENEWALS_PER_LEASE = 5;

/** Keeps the slots of this process's permits, and tells a holder whose slot is about to lapse. */
export class Leases {
  private readonly held = new Map<Holder, Lease>();
  private readonly intervalMs: number;
  private timer: NodeJS.Timeout | undefined;
  private isRenewing = false;

  constructor(
    private readonly leaseMs: number,
    private readonly send: (renewals: Operation[]) => Promise<boolean>,
  ) {
    this.intervalMs = leaseMs / RENEWALS_PER_LEASE;
  }

  hold(holder: Holder, onLost: Lease['onLost']): void {
    this.held.set(holder, { safeUntil: holder.askedAt + holder.plan.timing.holdMs, onLost });
    this.timer ??= setInterval(() => this.tick(), this.intervalMs).unref();
  }

  drop(holder: Holder): void {
    this.held.delete(holder);
  }

  private tick(): void {
    if (this.held.size === 0) {
      clearInterval(this.timer);
      this.timer = undefined;
      return;
    }
    const nextTick = performance.now() + this.intervalMs;
    for (const [{ plan }, { safeUntil, onLost }] of this.held) {
      if (nextTick < safeUntil || !limitsConcurrency(plan)) continue;
      onLost(new LimiterError('store_unavailable', "The call's slot could not be renewed"));
    }
    if (!this.isRenewing) void this.renew();
  }

  private async renew(): Promise<void> {
    this.isRenewing = true;
    const renewedUntil = performance.now() + this.leaseMs;
    const held = [...this.held];
    const isRenewed = await this.send(held.map(([{ id, plan }]) => ({ op: 'renew', id, plan })));
    this.isRenewing = false;
    if (!isRenewed) return;
    for (const [, lease] of held) lease.safeUntil = Math.max(lease.safeUntil, renewedUntil);
  }
}

function limitsConcurrency({ limits }: CallPlan): boolean {
  return limits.some(({ checks }) => checks.some(({ kind }) => kind === 'concurrency'));
}
