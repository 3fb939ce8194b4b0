import { faultOf } from '@catraca/connector-kit';
import { Limiter } from '@catraca/limiter';
import {
  BatchQueue,
  Database,
  groupBy,
  message,
  outlastOutage,
  Platform,
  toMessage,
  type Session,
} from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Counter } from 'prom-client';
import { fullestRate } from '../calls/quotas.js';
import type { Setup } from '../connections/setups.js';
import { recordActivity } from '../jobs/activity/record-activity.js';
import { setPause } from '../jobs/unfinished.js';
import type { Result } from './claim.js';
import { commitJob } from './commit-job.js';
import { lockForCommit } from './leases.js';

/** Keeps a transaction short: an embedded database stalls everything while it writes. */
const MAX_ROWS_PER_BATCH = 2000;

const NOT_STORED = message('result_not_stored', 'Its result could not be stored; the log says why');

const rowsIn = ({ outcome }: Result): number =>
  outcome.kind === 'done' ? outcome.records.length + (outcome.next?.length ?? 0) : 0;

/**
 * Group commit for tasks: results of one connection that arrive while a transaction runs go into the next
 * one together. Each task's records, follow-ups, events and completion commit at once, or not at all.
 */
@Injectable()
export class Committer {
  private readonly queues = new Map<string, BatchQueue<Result>>();
  private readonly samples = new LRUCache<string, Promise<number>>({ max: 10_000, ttl: 1000 });
  private readonly committed: Counter<'connector' | 'outcome'>;

  constructor(
    private readonly platform: Platform,
    private readonly database: Database,
    private readonly limiter: Limiter,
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
    const log = (err: unknown): void =>
      this.platform.log.error({ err, jobId: result.claim.job.id }, 'a result could not be stored');
    return this.add(result).catch((err: unknown) => {
      log(err);
      // The task fails instead. If not even that can be stored, its lease runs out.
      return this.add({ ...result, outcome: { kind: 'fail', ...faultOf(NOT_STORED) } }).catch(log);
    });
  }

  private add(result: Result): Promise<void> {
    const { connectionId } = result.claim.job;
    const queue =
      this.queues.get(connectionId) ??
      new BatchQueue<Result>({
        work: (results) => this.store(results as [Result, ...Result[]]),
        capacity: MAX_ROWS_PER_BATCH,
        sizeOf: rowsIn,
        isFaultOfAnItem: () => true,
        onEmpty: () => this.queues.delete(connectionId),
      });
    this.queues.set(connectionId, queue);
    return queue.add(result);
  }

  /** The share in use of the fullest limit on rate, read at most once a second; 0 if unknown. */
  private usedRatio({ budget, call }: Setup): Promise<number> {
    let sample = this.samples.get(budget.credentialId);
    if (!sample) {
      sample = this.limiter.status(budget.shared, call).then(fullestRate, () => 0);
      this.samples.set(budget.credentialId, sample);
    }
    return sample;
  }

  private async store(results: [Result, ...Result[]]): Promise<void> {
    const { setup } = results[0].claim.job;
    const ratio = await this.usedRatio(setup);
    const stored = await outlastOutage(() =>
      this.database.transaction((session) => write(session, results, ratio)),
    );
    for (const [outcome, { length }] of groupBy(stored, (it) => it.outcome.kind)) {
      this.committed.inc({ connector: setup.connector.name, outcome }, length);
    }
  }
}

/** Returns the results that were stored: those whose tasks this worker still held. */
async function write(session: Session, given: Result[], peakQuotaRatio: number): Promise<Result[]> {
  const locked = await lockForCommit(session, given);
  if (!locked) return [];
  const { setup, jobs, held: results } = locked;
  const { connection } = setup;
  const activity = { calls: 0, throttles: 0, tasks: 0, failures: 0, records: 0 };
  for (const job of jobs) {
    const own = results.filter(({ claim }) => claim.job.id === job.id);
    if (own.length === 0) continue;
    const { changedRecords, ended } = await commitJob(session, setup, job, own);
    activity.records += changedRecords;
    for (const { state } of ended) activity[state === 'done' ? 'tasks' : 'failures'] += 1;
  }
  for (const { claim, outcome, calls } of results) {
    activity.calls += calls;
    const isBlock = outcome.kind === 'wait' && outcome.scope === 'provider';
    if (outcome.kind === 'throttled' || isBlock) activity.throttles += 1;
    // A refusal of secrets that have been replaced since says nothing about the new ones.
    const isCurrent = claim.job.setup.connection.version === connection.version;
    if (outcome.kind === 'bad-credentials' && isCurrent) {
      await setPause(session, connection, outcome.said ?? toMessage(outcome.cause));
    }
  }
  if (Object.values(activity).some((count) => count > 0)) {
    await recordActivity(session, connection.name, { ...activity, peakQuotaRatio });
  }
  return results;
}
