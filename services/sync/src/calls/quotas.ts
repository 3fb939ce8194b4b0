import { Limiter, ruleSchema, type KeyStatus, type Limit } from '@catraca/limiter';
import { Database, isoTime, timeField } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { Setups, type Setup } from '../connections/setups.js';
import { currentActivity } from '../jobs/activity/record-activity.js';
import { unfinishedJobs } from '../jobs/unfinished.js';
import { refuseUnavailable, waitReason } from './wait-reason.js';

const budgetSchema = z.object({
  rules: z.array(
    z.object({
      rule: ruleSchema,
      limit: z.number().describe('After the margin.'),
      used: z.number(),
      usedRatio: z.number(),
      warning: z.boolean().describe('A window of an hour or more is at least 80% used.'),
    }),
  ),
  running: z.int().describe('Calls in flight, in all replicas.'),
  pace: z.number().describe('The share of its limits that it runs at: below 1 after a 429.'),
  nextFreeAt: timeField,
  blockedUntil: timeField.nullable(),
});

export const quotaSchema = budgetSchema
  .extend({
    queued: z.int().describe("Tasks that the connection's jobs have left."),
    waiting: z.object({ reason: z.string(), until: timeField }).nullable(),
    calls: z.int().describe('In this clock hour, as are throttles.'),
    throttles: z.int(),
    sideBudgets: z.record(z.string(), budgetSchema),
  })
  .meta({ id: 'Quota' });
export type QuotaView = z.infer<typeof quotaSchema>;

function presentBudget(status: KeyStatus): z.infer<typeof budgetSchema> {
  const { rules, running, pace } = status;
  const [nextFreeAt, blockedUntil] = [isoTime(status.nextFreeAt), isoTime(status.blockedUntil)];
  return { rules, running, pace, nextFreeAt, blockedUntil };
}

/** Tells how much of its limits each connection is using. */
@Injectable()
export class Quotas {
  private readonly samples = new LRUCache<string, Promise<number>>({ max: 10_000, ttl: 1000 });

  constructor(
    private readonly database: Database,
    private readonly setups: Setups,
    private readonly limiter: Limiter,
  ) {}

  async of(name: string): Promise<QuotaView> {
    const { setup, jobs, activity } = await this.database.read(async (session) => {
      const setup = await this.setups.named(session, name);
      const jobs = await unfinishedJobs(session, setup.connection.id);
      return { setup, jobs, activity: await currentActivity(session, name) };
    });
    const statusOf = (limit: Limit): Promise<KeyStatus> =>
      this.limiter.status(limit, setup.call).catch(refuseUnavailable);
    const shared = await statusOf(setup.budget.shared);
    const sideBudgets: QuotaView['sideBudgets'] = {};
    for (const [side, limit] of setup.budget.sides()) {
      sideBudgets[side] = presentBudget(await statusOf(limit));
    }
    return {
      ...presentBudget(shared),
      queued: jobs.reduce((sum, { tally }) => sum + tally.open, 0),
      waiting: shared.refusal && {
        reason: waitReason(shared.refusal),
        until: isoTime(shared.nextFreeAt),
      },
      calls: activity?.totals.calls ?? 0,
      throttles: activity?.totals.throttles ?? 0,
      sideBudgets,
    };
  }

  /** The share in use of the fullest limit on rate, read at most once a second; 0 if unknown. */
  usedRatio({ budget, call }: Setup): Promise<number> {
    let sample = this.samples.get(budget.credentialId);
    if (!sample) {
      sample = this.limiter.status(budget.shared, call).then(fullestRate, () => 0);
      this.samples.set(budget.credentialId, sample);
    }
    return sample;
  }
}

export function fullestRate({ rules }: KeyStatus): number {
  const rates = rules.filter(({ rule }) => rule.kind !== 'concurrency');
  return Math.max(0, ...rates.map(({ usedRatio }) => usedRatio));
}
