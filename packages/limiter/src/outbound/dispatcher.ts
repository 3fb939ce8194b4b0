import { randomBytes } from 'node:crypto';
import type { LimiterError } from '../errors.js';
import { keysOf, RECHECK_MS } from '../ledger/protocol.js';
import type { Operation, Reply, Take, TakeOutcome } from '../ledger/protocol.js';
import { refusalFor, refusalFromWait } from '../refusal.js';
import { ask } from '../stores/ask.js';
import { TaskTimer } from './task-timer.js';
import { Leases } from './leases.js';
import { permitLifeMs, type CallPlan, type Settings } from './options.js';
import { ReportQueue } from './report-queue.js';
import { cancellation, Permit, type Report } from './permit.js';
import { warningsOf } from './status.js';
import { WaitQueue, type Pause, type Waiter } from './wait-queue.js';

const OUTAGE_RETRY_MS = 250;
const FEWEST_TAKES = 16;
const MOST_TAKES = 512;

interface Attempt {
  waiter: Waiter;
  take: Take & { plan: CallPlan };
}

/**
 * Sends reports (ends of calls, blocks) and takes (requests for permits) to the store, one batch at a
 * time. What comes up meanwhile goes in the next, so a lone caller never waits for a batch to fill.
 */
export class Dispatcher {
  readonly queue = new WaitQueue();
  private readonly owner = randomBytes(8).toString('base64url');
  private readonly unsent = new ReportQueue();
  private readonly timer = new TaskTimer(() => this.dispatch());
  private readonly leases: Leases;
  private exchange: Promise<void> | undefined;
  private outage: Pause | undefined;
  private takesPerBatch = MOST_TAKES;
  private takeCount = 0;
  private isClosed = false;

  constructor(private readonly settings: Settings) {
    this.leases = new Leases(settings.leaseMs, (renewals) => {
      this.wake();
      return this.unsent.add(renewals).delivered;
    });
  }

  readonly report: Report = (operations) => {
    const { attempted } = this.unsent.add(operations);
    this.wake();
    return this.outage && !this.isClosed ? Promise.resolve() : attempted;
  };

  wake(): void {
    if (!this.exchange) this.timer.soon();
  }

  /** Goes straight to the store, once earlier reports have had their turn. */
  async query(...operations: Operation[]): Promise<Reply> {
    await (this.unsent.isEmpty ? this.exchange : this.report([]));
    return this.send(operations);
  }

  async close(reason: Error): Promise<void> {
    this.isClosed = true;
    this.queue.failAll(reason);
    await this.exchange;
    if (!this.unsent.isEmpty) await this.report([]);
  }

  private dispatch(): void {
    if (this.exchange) return;
    const now = performance.now();
    if (this.outage && now < this.outage.until && !this.isClosed) return this.scheduleNext();

    const { reports, settle } = this.unsent.takeAll();
    // Each failed take adds a cancellation to send, so in an outage the reports go alone first.
    const most = this.outage && reports.length > 0 ? 0 : this.takesPerBatch;
    const changedKeys = this.queue.hasPaused ? new Set(reports.flatMap(keysOf)) : undefined;
    const { ready } = this.queue.review(now, most, { changedKeys });
    if (reports.length + ready.length === 0) {
      settle(true);
      this.outage = undefined;
      return this.scheduleNext();
    }

    const attempts = ready.map((waiter) => ({ waiter, take: this.takeFor(waiter, now) }));
    this.exchange = this.exchangeBatch(reports, attempts, now).then((wasDelivered) => {
      this.exchange = undefined;
      settle(wasDelivered);
      this.scheduleNext();
    });
  }

  /** Refuses waiters whose deadline cannot be met, and sleeps until there is something to send. */
  private scheduleNext(): void {
    const { outage, queue, unsent } = this;
    const now = performance.now();
    const { wakeAt } = queue.review(now, 0, { outage });
    const hasWaiters = queue.size > 0;
    if (!outage) {
      this.timer.after(unsent.isEmpty ? wakeAt - now : 0, { keepAlive: true });
    } else if (!this.isClosed) {
      const hasWork = hasWaiters || !unsent.isEmpty;
      this.timer.after(hasWork ? outage.until - now : Infinity, { keepAlive: hasWaiters });
    } else if (unsent.isAwaited) {
      this.timer.soon();
    }
  }

  private takeFor({ plan, rank, deadline }: Waiter, now: number): Attempt['take'] {
    return {
      op: 'take',
      plan,
      id: this.owner + (this.takeCount++).toString(36),
      seniorityMs: Math.floor(now - rank),
      patienceMs: Math.floor(Math.min(deadline - now, Number.MAX_SAFE_INTEGER)),
    };
  }

  private async exchangeBatch(
    reports: Operation[],
    attempts: Attempt[],
    askedAt: number,
  ): Promise<boolean> {
    const operations = reports.concat(attempts.map(({ take }) => take));
    let reply: Reply;
    try {
      reply = await this.send(operations);
    } catch (error) {
      // The store may have granted these before its reply was lost.
      const cancellations = attempts.map(({ take }) => cancellation(take.id, take.plan));
      this.unsent.putBack(reports.concat(cancellations));
      this.beginOutage(error as LimiterError);
      return false;
    }
    this.outage = undefined;

    const outcomes = reply.outcomes.slice(reports.length) as TakeOutcome[];
    for (const [index, attempt] of attempts.entries()) {
      this.answerWaiter(attempt, outcomes[index] ?? 'behind', askedAt, reply.now);
    }
    // The store skips the takes behind a full key, so fewer are sent until it considers them all.
    const considered = outcomes.filter((outcome) => outcome !== 'behind').length;
    const wanted = 2 * (considered < attempts.length ? considered : this.takesPerBatch);
    if (considered > 0) this.takesPerBatch = Math.max(FEWEST_TAKES, Math.min(MOST_TAKES, wanted));

    for (const warning of warningsOf(operations, reply)) {
      queueMicrotask(() => this.settings.onWarning?.(warning));
    }
    return true;
  }

  private answerWaiter(
    { waiter, take }: Attempt,
    outcome: TakeOutcome,
    askedAt: number,
    storeNow: number,
  ): void {
    if (outcome === 'behind') return;
    const { plan } = take;
    const now = performance.now();
    if (outcome !== 'granted') {
      const refusal = refusalFromWait(outcome, plan, storeNow);
      const waitMs = refusal.retryAfterMs;
      if (waitMs > take.patienceMs) return this.queue.answer(waiter, refusal);
      const askAgainAt = now + Math.min(waitMs, RECHECK_MS);
      return this.queue.pause(waiter, { refusal, until: now + waitMs, askAgainAt });
    }

    const expiresAt = askedAt + permitLifeMs(this.settings);
    if (waiter.isDone || now >= expiresAt) {
      this.unsent.add([cancellation(take.id, plan)]);
      if (now > waiter.deadline) {
        this.queue.answer(waiter, refusalFor('store-unavailable', OUTAGE_RETRY_MS));
      }
      return;
    }
    const waitedMs = now - waiter.queuedAt;
    const grant = { id: take.id, plan, grantedAt: storeNow, askedAt, expiresAt, waitedMs };
    this.queue.answer(waiter, new Permit(grant, this.report, this.leases));
  }

  private beginOutage(error: LimiterError): void {
    const until = performance.now() + OUTAGE_RETRY_MS;
    const refusal = { ...refusalFor('store-unavailable', OUTAGE_RETRY_MS), cause: error.cause };
    this.outage = { refusal, until, askAgainAt: until };
    if (error.code === 'store_unsuitable') this.queue.failAll(error);
    queueMicrotask(() => this.settings.onStoreError?.(error));
  }

  private send(operations: Operation[]): Promise<Reply> {
    const { store, storeTimeoutMs } = this.settings;
    return ask(store, { owner: this.owner, operations }, storeTimeoutMs);
  }
}
