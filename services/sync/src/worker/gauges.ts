import { Limiter } from '@catraca/limiter';
import { clock, Database, Platform } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { Gauge } from 'prom-client';
import { fullestRate } from '../calls/quotas.js';
import { Connection } from '../connections/connection.entities.js';
import { Profiles, type Profile } from '../connections/profiles.js';
import { waitOf } from '../jobs/job-views.js';
import { Job, UNFINISHED } from '../jobs/job.entities.js';

/** Each costs a few queries at every scrape. The oldest are the ones that may have stalled. */
const MOST_JOBS = 500;

type Part = 'used' | 'warning' | 'blocked' | 'progress' | 'jobs';

interface Sample {
  labels: Record<string, string>;
  value: number;
}

/** What is read from the database and the limiter at each scrape, so every replica reports the same. */
@Injectable()
export class Gauges {
  private reading: Promise<Record<Part, Sample[]>> | undefined;

  constructor(
    private readonly platform: Platform,
    private readonly database: Database,
    private readonly profiles: Profiles,
    private readonly limiter: Limiter,
  ) {
    this.add(
      'used',
      'limiter_quota_used_ratio',
      "The fullest of a connection's limits on the rate of calls, from 0 to 1.",
    );
    this.add(
      'warning',
      'limiter_quota_warning',
      '1 while a window of an hour or more is at least 80% used.',
    );
    this.add(
      'blocked',
      'limiter_blocked_seconds',
      'Time left of a pause that the provider asked for.',
    );
    this.add(
      'progress',
      'sync_job_tasks_ended',
      "Tasks that a connection's unfinished jobs have ended.",
    );
    this.add(
      'jobs',
      'sync_jobs',
      'Unfinished jobs: working, paused, or the reason for their wait.',
      ['state'],
    );
  }

  private add(part: Part, name: string, help: string, labels: string[] = []): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      labelNames: ['connection', ...labels],
      registers: [this.platform.metrics],
      collect: async () => {
        this.reading ??= this.read().finally(() => (this.reading = undefined));
        // The other metrics are still wanted while the database is away.
        const samples = await this.reading.then(
          (it) => it[part],
          () => [],
        );
        gauge.reset();
        for (const { labels, value } of samples) gauge.inc(labels, value);
      },
    });
  }

  private async read(): Promise<Record<Part, Sample[]>> {
    const samples: Record<Part, Sample[]> = {
      used: [],
      warning: [],
      blocked: [],
      progress: [],
      jobs: [],
    };
    const { profiles, jobs } = await this.database.read(async (session) => ({
      profiles: await this.profiles.of(session, await session.select(Connection, '', [])),
      jobs: await session.select(Job, `WHERE status IN ${UNFINISHED} ORDER BY id LIMIT ?`, [
        MOST_JOBS,
      ]),
    }));
    // While Redis is away the jobs still have something to tell.
    await Promise.allSettled(profiles.map((profile) => this.readQuota(profile, samples)));

    const byConnection = new Map(profiles.map((profile) => [profile.connection.id, profile]));
    for (const job of jobs) {
      const profile = byConnection.get(job.connectionId);
      if (!profile) continue;
      const { connection, tally } = job;
      const wait = await this.database.read((session) => waitOf(session, job, profile));
      const state = wait?.reason ?? (job.status === 'paused' ? 'paused' : 'working');
      samples.jobs.push({ labels: { connection, state }, value: 1 });
      samples.progress.push({ labels: { connection }, value: tally.done + tally.failed });
    }
    return samples;
  }

  private async readQuota(
    { budget, call, connector, connection }: Profile,
    samples: Record<Part, Sample[]>,
  ): Promise<void> {
    const sides = Object.keys(connector.sideBudgets ?? {}).map((name) => budget.side(name));
    const shared = await this.limiter.status(budget.shared, call);
    const all = [shared, ...(await Promise.all(sides.map((it) => this.limiter.status(it, call))))];
    const blockedMs = Math.max(0, ...all.map((it) => (it.blockedUntil ?? 0) - clock.now()));
    const isNearlyUsed = all.some(({ rules }) => rules.some(({ warning }) => warning));
    const labels = { connection: connection.name };
    samples.used.push({ labels, value: fullestRate(shared) });
    samples.warning.push({ labels, value: Number(isNearlyUsed) });
    samples.blocked.push({ labels, value: blockedMs / 1000 });
  }
}
