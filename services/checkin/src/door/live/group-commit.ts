import {
  BatchQueue,
  busy,
  Database,
  IDLE_TRANSACTION_MS,
  isLockTimeout,
  isolateFaults,
  isOutage,
  pause,
  Platform,
  type Lock,
} from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { Receipts } from '../receipts.js';
import type { Decision, Outcome, Scan } from '../scan.js';
import { lockSnapshot } from './lock-snapshot.js';
import { ScanDecider } from './scan-decider.js';
import { storeChanges } from './store-changes.js';
import { StudentLookupCache } from './student-lookup-cache.js';

const MAX_BATCH = 500;
const NEVER_SPLIT = 16;
const MAX_UNANSWERED = 5000;
/** Once a scan has waited this long for its answer, the database is behind, and new ones are refused. */
const LONGEST_WAIT_MS = 3000;
const CONTENDED_RETRY_MS = 50;
/** Long enough for the database to end the transaction of a frozen replica. */
const CONTENDED_DEADLINE_MS = IDLE_TRANSACTION_MS + 3000;

interface Waiter {
  scan: Scan;
  queuedAt: number;
  resolve: (decision: Decision) => void;
  reject: (error: unknown) => void;
}

/**
 * Busy doors fall into two groups that take turns: one is in the database while this process answers the
 * other and reads its next scans. Both stay at work only if the groups are about the same size.
 */
function evenShare({ waiting, last }: { waiting: number; last: number }): number {
  const share = last === 0 ? waiting : Math.ceil((waiting + last) / 2);
  return Math.min(Math.max(share, NEVER_SPLIT), MAX_BATCH);
}

/**
 * Scans that arrive while a transaction runs go into the next one together. There is no timer, so a
 * lone scan never waits.
 *
 * A batch normally queues for its locks, which is fair between replicas. After a lock wait has run
 * out, batches skip locked rows for a while: scans that need those rows leave the batch and try again,
 * and the rest of the campus moves on.
 */
@Injectable()
export class GroupCommit {
  private readonly queue = new BatchQueue<Waiter>({
    capacity: evenShare,
    work: (batch) => this.settle(batch),
  });
  private readonly regulars = new StudentLookupCache();
  private skipLockedUntil = 0;

  constructor(
    private readonly database: Database,
    private readonly receipts: Receipts,
    private readonly platform: Platform,
  ) {}

  /** How long the oldest unanswered scan has waited. */
  get delayMs(): number {
    const { oldest } = this.queue;
    return oldest ? performance.now() - oldest.queuedAt : 0;
  }

  /** Resolves once the outcome is durable. */
  async submit(scan: Scan): Promise<Outcome> {
    const isBehind = this.queue.length >= MAX_UNANSWERED || this.delayMs > LONGEST_WAIT_MS;
    if (isBehind) throw busy('overloaded');
    const deadline = performance.now() + CONTENDED_DEADLINE_MS;
    let decision = await this.enqueue(scan);
    // The second try knows the student and their room, which is mostly all that the first one lacked.
    if (decision.kind === 'contended') decision = await this.enqueue(scan);
    while (decision.kind === 'contended') {
      await pause(CONTENDED_RETRY_MS);
      if (performance.now() > deadline) throw busy('lock_timeout');
      decision = await this.enqueue(scan);
    }
    return decision;
  }

  private enqueue(scan: Scan): Promise<Decision> {
    return new Promise((resolve, reject) => {
      this.queue.add({ scan, queuedAt: performance.now(), resolve, reject });
    });
  }

  private async settle(batch: Waiter[]): Promise<void> {
    try {
      const faults = await isolateFaults(
        batch,
        (some) => this.commit(some),
        (error) => !isOutage(error),
      );
      for (const { item, error } of faults) item.reject(error);
    } catch (error) {
      const isContention = isLockTimeout(error);
      if (isContention) this.skipLockedUntil = performance.now() + IDLE_TRANSACTION_MS;
      // Waiters of a part that did commit have their answer, and keep it.
      for (const waiter of batch) {
        if (isContention) waiter.resolve({ kind: 'contended' });
        else waiter.reject(error);
      }
    }
  }

  private async commit(batch: Waiter[]): Promise<void> {
    const lock: Lock = performance.now() < this.skipLockedUntil ? 'skip' : 'wait';
    const scans = batch.map(({ scan }) => scan);
    const { answers, changes } = await this.database.transaction(
      async (session) => {
        const decider = new ScanDecider(
          await lockSnapshot(session, scans, lock, this.regulars),
          this.platform.settings,
          (parts) => this.receipts.digest(parts),
        );
        const decided = batch.map((waiter) => [waiter, decider.decide(waiter.scan)] as const);
        await storeChanges(session, decider.changes);
        return { answers: decided, changes: decider.changes };
      },
      { lock_timeout: 1 },
    );
    this.regulars.follow(changes.visits);
    this.receipts.cache(changes.receipts);
    for (const [waiter, decision] of answers) waiter.resolve(decision);
  }
}
