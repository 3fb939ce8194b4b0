import { Database, Loop, Platform } from '@catraca/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { LeaseGrace } from '../calls/lease-grace.js';
import { Setups } from '../connections/setups.js';
import { WORK_CHANNEL } from '../jobs/job.entities.js';
import { claimTasks, findActiveJobs } from './claim-tasks.js';
import type { ActiveJob, Claim } from './claim.js';
import { mustRunAlone, releaseLost } from './crashes.js';
import { Leases } from './leases.js';
import { shareSlots } from './share-slots.js';
import { TaskRunner } from './task-runner.js';

const MAX_TASKS = 1024;
/** Commits in this process wake the worker at once; polling finds the rest. */
const POLL_MS = 200;

/** Keeps as many tasks under way as the limits can use, fairly across jobs. */
@Injectable()
export class Worker implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly claims = new Set<Claim>();
  private readonly runs = new Set<Promise<void>>();
  /** When each job last made a call. Of jobs that are otherwise equal, the longest idle goes first. */
  private readonly servedAt = new LRUCache<string, number>({ max: 10_000 });
  private readonly leases: Leases;
  private readonly loop: Loop;

  constructor(
    private readonly platform: Platform,
    private readonly database: Database,
    private readonly setups: Setups,
    private readonly runner: TaskRunner,
    private readonly grace: LeaseGrace,
  ) {
    this.leases = new Leases(platform, database, grace, this.claims);
    const step = (): Promise<boolean> => this.step();
    this.loop = new Loop({ name: 'sync:worker', log: platform.log, intervalMs: POLL_MS, step });
    database.listen(WORK_CHANNEL, () => this.loop.wake());
  }

  async onApplicationBootstrap(): Promise<void> {
    if (!this.platform.settings.databaseUrl) {
      // An embedded database has one process, so at its start every lease is a dead worker's.
      await this.database.transaction((session) => releaseLost(session, "state = 'running'"));
    }
    // The database answered during the start, and may hang before the loops first reach it.
    this.grace.noteAnswer();
    for (const loop of [this.loop, ...this.leases.loops]) loop.start();
  }

  /** Calls in flight end and are stored. Tasks that wait for a permit are handed back. */
  async onModuleDestroy(): Promise<void> {
    await this.loop.stop();
    for (const { stop } of this.claims) stop.abort();
    await Promise.all(this.runs);
    await Promise.all(this.leases.loops.map((loop) => loop.stop()));
  }

  private async step(): Promise<boolean> {
    const active = await this.database.read((session) => findActiveJobs(session, this.setups));
    this.stopOutdated(active.map(({ job }) => job));

    if ([...this.claims].some(({ task }) => mustRunAlone(task))) return false;

    const waiting = active.filter(({ nextTask }) => nextTask !== 'none').map(({ job }) => job);
    const alone = active.find(({ nextTask }) => nextTask === 'alone')?.job;
    // A task that must run alone waits until those under way have ended.
    if (alone && this.claims.size > 0) return false;
    const underWay = [...this.claims].map(({ job }) => job);
    const slots = alone
      ? [alone]
      : shareSlots(this.inTurn(waiting), underWay, MAX_TASKS - this.claims.size);
    if (slots.length === 0) return false;

    const { leaseMs } = this.platform.settings;
    const claims = await this.database.transaction((session) =>
      claimTasks(session, slots, leaseMs, alone !== undefined),
    );
    for (const claim of claims) this.launch(claim);
    // Slots that one job could not fill may suit another.
    return claims.length > 0 && claims.length < slots.length && waiting.length > 1;
  }

  /** Tasks of a job that was paused or cancelled, or whose connection was edited, make no more calls. */
  private stopOutdated(active: ActiveJob[]): void {
    const versions = new Map(active.map(({ id, setup }) => [id, setup.connection.version]));
    for (const { job, stop } of this.claims) {
      if (versions.get(job.id) !== job.setup.connection.version) stop.abort();
    }
  }

  private inTurn(jobs: ActiveJob[]): ActiveJob[] {
    return jobs.toSorted((a, b) => (this.servedAt.get(a.id) ?? 0) - (this.servedAt.get(b.id) ?? 0));
  }

  private launch(claim: Claim): void {
    this.claims.add(claim);
    const run = this.runner
      .run(claim)
      .then(({ calls }) => {
        if (calls > 0) this.servedAt.set(claim.job.id, performance.now());
      })
      .catch((err: unknown) => this.platform.log.error({ err, jobId: claim.job.id }, 'task lost'))
      .finally(() => {
        this.claims.delete(claim);
        this.runs.delete(run);
        this.loop.wake();
      });
    this.runs.add(run);
  }
}
