import {
  BatchQueue,
  busy,
  Database,
  IDLE_TRANSACTION_MS,
  isLockTimeout,
  isOutage,
  pause,
  Platform,
  type Lock,
} from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { Receipts } from '../receipts.js';
import type { Decision, Outcome, Scan } from '../scan.js';
import { ScheduleCache } from '../schedule/schedule-cache.js';
import { storeChanges } from './batch-changes.js';
import { lockSnapshot } from './lock-snapshot.js';
import { ScanDecider } from './scan-decider.js';
import { StudentLookupCache } from './student-lookup-cache.js';

const MAX_BATCH = 500;
const MAX_UNANSWERED = 5000;
/** Once a scan has waited this long for its answer, the database is behind, and new ones are refused. */
const LONGEST_WAIT_MS = 3000;
const CONTENDED_RETRY_MS = 50;
/** Long enough for the database to end the transaction of a frozen replica. */
const CONTENDED_DEADLINE_MS = IDLE_TRANSACTION_MS + 3000;

/**
 * A transaction costs about as much as ten scans, so after a large batch the next waits to fill.
 * It gives about 10% more scans a second on the paired benchmark's mix.
 */
const gatherMs = (size: number): number => (size < 8 ? 0 : Math.min(size / 4, 10));

/**
 * Scans that arrive while a transaction runs go into the next one together. Outside a rush, a scan
 * never waits for others.
 *
 * A batch normally queues for its locks, which is fair between replicas. After a lock wait has run
 * out, batches skip locked rows for a while: scans that need those rows leave the batch and try again,
 * and the rest of the campus moves on.
 */
@Injectable()
export class GroupCommit {
  private readonly queue = new BatchQueue<{ scan: Scan; queuedAt: number }, Decision>({
    capacity: MAX_BATCH,
    gatherMs,
    isFaultOfAnItem: (error) => !isOutage(error),
    work: (batch) => this.commit(batch.map(({ scan }) => scan)),
  });
  private readonly cache = new StudentLookupCache();
  private readonly schedules = new ScheduleCache();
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
    // The first try often fails only because the cache was stale, so the second follows at once.
    if (decision.kind === 'contended') decision = await this.enqueue(scan);
    while (decision.kind === 'contended') {
      await pause(CONTENDED_RETRY_MS);
      if (performance.now() > deadline) throw busy('lock_timeout');
      decision = await this.enqueue(scan);
    }
    return decision;
  }

  private enqueue(scan: Scan): Promise<Decision> {
    return this.queue.add({ scan, queuedAt: performance.now() }).catch((error: unknown) => {
      if (!isLockTimeout(error)) throw error;
      return { kind: 'contended' };
    });
  }

  private async commit(scans: Scan[]): Promise<Decision[]> {
    const lock: Lock = performance.now() < this.skipLockedUntil ? 'skip' : 'wait';
    try {
      const { decisions, changes } = await this.database.transaction(
        async (session) => {
          const snapshot = await lockSnapshot(session, scans, lock, this.cache, this.schedules);
          const decider = new ScanDecider(snapshot, this.platform.settings, this.receipts.digest);
          const decided = scans.map((scan) => decider.decide(scan));
          await Promise.all([storeChanges(session, decider.changes), session.commit()]);
          return { decisions: decided, changes: decider.changes };
        },
        { lock_timeout: 1 },
      );
      this.cache.follow(changes.visits);
      this.receipts.cache(changes.receipts);
      return decisions;
    } catch (error) {
      if (isLockTimeout(error)) this.skipLockedUntil = performance.now() + IDLE_TRANSACTION_MS;
      throw error;
    }
  }
}
