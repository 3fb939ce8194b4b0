import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  Database,
  groupBy,
  isolateFaults,
  outlastOutage,
  Platform,
  toMessage,
  type Session,
} from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { Counter } from 'prom-client';
import { Quotas } from '../calls/quotas.js';
import { Connection } from '../connections/connection.entities.js';
import { isLive } from '../connections/find-connection.js';
import { recordActivity } from '../jobs/activity/record-activity.js';
import { Job } from '../jobs/job.entities.js';
import { setPause } from '../jobs/unfinished.js';
import type { Result } from './claim.js';
import { commitJob } from './commit-job.js';
import { stillHeld } from './leases.js';

/** Keeps a transaction short: an embedded database stalls everything while it writes. */
const MAX_RECORDS_PER_BATCH = 2000;

interface Waiter {
  result: Result;
  resolve: () => void;
}

function takeBatch(waiting: Waiter[]): Waiter[] {
  let records = 0;
  const overflow = waiting.findIndex(({ result: { outcome } }) => {
    records += outcome.kind === 'done' ? outcome.records.length + (outcome.next?.length ?? 0) : 0;
    return records > MAX_RECORDS_PER_BATCH;
  });
  return waiting.splice(0, overflow === -1 ? waiting.length : Math.max(1, overflow));
}

/**
 * Group commit for tasks: results of one connection that arrive while a transaction runs go into the next
 * one together. Each task's records, follow-ups, events and completion commit at once, or not at all.
 */
@Injectable()
export class Committer {
  private readonly queues = new Map<string, Waiter[]>();
  private readonly committed: Counter<'connector' | 'outcome'>;

  constructor(
    private readonly platform: Platform,
    private readonly database: Database,
    private readonly quotas: Quotas,
  ) {
    this.committed = new Counter({
      name: 'sync_tasks_total',
      help: 'Runs of tasks, by how they ended.',
      labelNames: ['connector', 'outcome'],
      registers: [platform.metrics],
    });
  }

  /** Never rejects, and waits for as long as the database is away. */
  commit(result: Result): Promise<void> {
    const { connectionId } = result.claim.job;
    return new Promise((resolve) => {
      const queue = this.queues.get(connectionId);
      if (queue) queue.push({ result, resolve });
      else void this.drain(connectionId, [{ result, resolve }]);
    });
  }

  private async drain(connectionId: string, queue: Waiter[]): Promise<void> {
    this.queues.set(connectionId, queue);
    while (queue.length > 0) {
      await nextTurn();
      const batch = takeBatch(queue);
      const refused = await this.storeAll(
        connectionId,
        batch.map(({ result }) => result),
      );
      // What cannot be stored becomes a named failure. If not even that can, the lease runs out.
      await this.storeAll(connectionId, refused);
      for (const { resolve } of batch) resolve();
    }
    this.queues.delete(connectionId);
  }

  private async storeAll(connectionId: string, results: Result[]): Promise<Result[]> {
    const faults = await isolateFaults(
      results,
      (some) => this.store(connectionId, some),
      () => true,
    );
    return faults.map(({ item, error: err }) => {
      this.platform.log.error({ err, jobId: item.claim.job.id }, 'a result could not be stored');
      return {
        ...item,
        outcome: { kind: 'fail', cause: 'Its result could not be stored; the log says why' },
      };
    });
  }

  private async store(connectionId: string, results: Result[]): Promise<void> {
    const profile = results[0]?.claim.job.profile;
    const ratio = profile ? await this.quotas.usedRatio(profile) : 0;
    const stored = await outlastOutage(() =>
      this.database.transaction((session) => this.write(session, connectionId, results, ratio)),
    );
    for (const { claim, outcome } of stored) {
      this.committed.inc({ connector: claim.job.profile.connector.name, outcome: outcome.kind });
    }
  }

  private async write(
    session: Session,
    connectionId: string,
    given: Result[],
    peakQuotaRatio: number,
  ): Promise<Result[]> {
    const [connection] = await session.lock(Connection, [connectionId]);
    const results = await stillHeld(session, given);
    const claimed = results[0]?.claim.job.profile;
    if (!isLive(connection) || !claimed) return [];

    const profile = { ...claimed, connection };
    const byJob = groupBy(results, ({ claim }) => claim.job.id);
    const activity = { calls: 0, throttles: 0, tasks: 0, failures: 0, records: 0 };
    for (const job of await session.findBy(Job, 'id', [...byJob.keys()])) {
      const { changedRecords, ended } = await commitJob(
        session,
        profile,
        job,
        byJob.get(job.id) ?? [],
      );
      activity.records += changedRecords;
      for (const { state } of ended) activity[state === 'done' ? 'tasks' : 'failures'] += 1;
    }
    for (const { claim, outcome, calls } of results) {
      activity.calls += calls;
      const isBlock = outcome.kind === 'wait' && outcome.scope === 'provider';
      if (outcome.kind === 'throttled' || isBlock) activity.throttles += 1;
      // A refusal of secrets that have been replaced since says nothing about the new ones.
      const isCurrent = claim.job.profile.connection.version === connection.version;
      if (outcome.kind === 'bad-credentials' && isCurrent)
        await setPause(session, connection, outcome.said ?? toMessage(outcome.cause));
    }
    if (Object.values(activity).some((count) => count > 0)) {
      await recordActivity(session, connection.name, { ...activity, peakQuotaRatio });
    }
    return results;
  }
}
