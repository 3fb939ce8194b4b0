import { ruleSchema, type KeyStatus } from '@catraca/limiter';
import { isoTime, timeField } from '@catraca/platform';
import { z } from 'zod';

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

const spenderSchema = z
  .object({
    tokenId: z.string().nullable().describe("Null for the connection's own jobs."),
    name: z.string().nullable().describe("A gateway token's name."),
    sharePercent: z.int().nullable(),
    callsThisHour: z.int(),
    calls: z.int().describe('In the last 24 clock hours, as are the figures that follow.'),
    throttles: z.int(),
    refusals: z.int().describe('Calls that got no permit in time.'),
    units: z
      .record(z.string(), z.number())
      .nullable()
      .describe('Costs besides requests, such as tokens. Null for jobs, whose pages have theirs.'),
  })
  .meta({ id: 'Spender' });
export type SpenderView = z.infer<typeof spenderSchema>;

export const quotaSchema = budgetSchema
  .extend({
    queued: z.int().describe("Tasks that the connection's jobs have left."),
    waiting: z.object({ reason: z.string(), until: timeField }).nullable(),
    calls: z.int().describe('In this clock hour, as are throttles.'),
    throttles: z.int(),
    sideBudgets: z.record(z.string(), budgetSchema),
    spenders: z.array(spenderSchema).describe('The jobs, and then each caller of the gateway.'),
  })
  .meta({ id: 'Quota' });
export type QuotaView = z.infer<typeof quotaSchema>;

export function presentBudget(status: KeyStatus): z.infer<typeof budgetSchema> {
  const { rules, running, pace } = status;
  const [nextFreeAt, blockedUntil] = [isoTime(status.nextFreeAt), isoTime(status.blockedUntil)];
  return { rules, running, pace, nextFreeAt, blockedUntil };
}

/** The share in use of the fullest limit on rate. */
export function fullestRate({ rules }: KeyStatus): number {
  const rates = rules.filter(({ rule }) => rule.kind !== 'concurrency');
  return Math.max(0, ...rates.map(({ usedRatio }) => usedRatio));
}
