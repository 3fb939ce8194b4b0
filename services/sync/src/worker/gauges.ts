import { Limiter } from '@catraca/limiter';
import { clock, Database, Platform } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { Gauge } from 'prom-client';
import { fullestRate } from '../calls/quotas.js';
import { Connection } from '../connections/connection.entities.js';
import { Setups, type Setup } from '../connections/setups.js';
import { waitOf } from '../jobs/job-views.js';
import { Job, UNFINISHED } from '../jobs/job.entities.js';

/** Each costs a few queries at every scrape. The oldest are the ones that may have stalled. */
const MOST_JOBS = 500;

const GAUGES = {
  limiter_quota_used_ratio:
    "The fullest of a connection's limits on the rate of calls, from 0 to 1.",
  limiter_quota_warning: '1 while a window of an hour or more is at least 80% used.',
  limiter_blocked_seconds: 'Time left of a pause that the provider asked for.',
  sync_job_tasks_ended: "Tasks that a connection's unfinished jobs have ended.",
  sync_jobs: 'Unfinished jobs: working, paused, or the reason for their wait.',
};

type Sample = [gauge: keyof typeof GAUGES, labels: Record<string, string>, value: number];

/** What is read from the database and the limiter at each scrape, so every replica reports the same. */
@Injectable()
export class Gauges {
  private reading: Promise<Sample[]> | undefined;

  constructor(
    platform: Platform,
    private readonly database: Database,
    private readonly setups: Setups,
    private readonly limiter: Limiter,
  ) {
    for (const [name, help] of Object.entries(GAUGES)) {
      const gauge: Gauge = new Gauge({
        name,
        help,
        labelNames: name === 'sync_jobs' ? ['connection', 'state'] : ['connection'],
        registers: [platform.metrics],
        collect: async () => {
          this.reading ??= this.read().finally(() => (this.reading = undefined));
          // The other metrics are still wanted while the database is away.
          const samples = await this.reading.catch(() => []);
          gauge.reset();
          for (const [of, labels, value] of samples) if (of === name) gauge.inc(labels, value);
        },
      });
    }
  }

  private async read(): Promise<Sample[]> {
    const unfinished = `WHERE status IN ${UNFINISHED} ORDER BY id LIMIT ?`;
    const { setups, jobs } = await this.database.read(async (session) => ({
      setups: await this.setups.of(session, await session.select(Connection, '', [])),
      jobs: await session.select(Job, unfinished, [MOST_JOBS]),
    }));
    // While Redis is away the jobs still have something to tell.
    const quotas = await Promise.all(setups.map((it) => this.readQuota(it).catch(() => [])));
    const samples = quotas.flat();

    const byConnection = new Map(setups.map((setup) => [setup.connection.id, setup]));
    for (const job of jobs) {
      const setup = byConnection.get(job.connectionId);
      if (!setup) continue;
      const { connection, tally } = job;
      const wait = await this.database.read((session) => waitOf(session, job, setup));
      const state = wait?.reason ?? (job.status === 'paused' ? 'paused' : 'working');
      samples.push(['sync_jobs', { connection, state }, 1]);
      samples.push(['sync_job_tasks_ended', { connection }, tally.done + tally.failed]);
    }
    return samples;
  }

  private async readQuota({ budget, call, connection }: Setup): Promise<Sample[]> {
    const sides = [...budget.sides().values()];
    const shared = await this.limiter.status(budget.shared, call);
    const all = [shared, ...(await Promise.all(sides.map((it) => this.limiter.status(it, call))))];
    const blockedMs = Math.max(0, ...all.map((it) => (it.blockedUntil ?? 0) - clock.now()));
    const isNearlyUsed = all.some(({ rules }) => rules.some(({ warning }) => warning));
    const labels = { connection: connection.name };
    return [
      ['limiter_quota_used_ratio', labels, fullestRate(shared)],
      ['limiter_quota_warning', labels, Number(isNearlyUsed)],
      ['limiter_blocked_seconds', labels, blockedMs / 1000],
    ];
  }
}
