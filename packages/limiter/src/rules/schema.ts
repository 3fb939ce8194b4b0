import { IANAZone } from 'luxon';
import ms from 'ms';
import { z } from 'zod';

export const DEFAULT_UNIT = 'requests';

const MAX_WINDOW_MS = ms('366d');
const MAX_AMOUNT = 1e12;

export function windowMs(window: string): number {
  return ms(window as ms.StringValue);
}

const amount = z.int().min(1).max(MAX_AMOUNT);

const window = z
  .string()
  .regex(/^[1-9]\d{0,8}(ms|s|m|h|d)$/, {
    error: 'Expected a duration such as "500ms", "1s", "5m", "1h" or "1d"',
    abort: true,
  })
  .refine((text) => windowMs(text) <= MAX_WINDOW_MS, 'Expected at most 366 days');

const unitName = z.string().regex(/^[a-z][\w-]{0,31}$/, 'Expected a short name such as "tokens"');
const unit = unitName.optional().describe(`What the rule counts; "${DEFAULT_UNIT}" by default.`);

export const rollingRuleSchema = z
  .strictObject({ kind: z.literal('rolling'), limit: amount, window, unit })
  .describe('At most `limit` in any stretch of time as long as `window`.');

export const calendarRuleSchema = z
  .strictObject({
    kind: z.literal('calendar'),
    limit: amount,
    period: z.enum(['minute', 'hour', 'day', 'month']),
    timeZone: z
      .string()
      .refine((name) => IANAZone.isValidZone(name), 'Expected a zone such as "America/Sao_Paulo"')
      .optional()
      .describe('UTC by default.'),
    unit,
  })
  .describe('At most `limit` in each clock minute, hour, day or month.');

export const bucketRuleSchema = z
  .strictObject({
    kind: z.literal('bucket'),
    limit: amount,
    window,
    burst: amount.optional().describe('1 by default, which spaces calls evenly.'),
    unit,
  })
  .describe('A steady `limit` per `window`, of which `burst` may go together.');

export const concurrencyRuleSchema = z
  .strictObject({ kind: z.literal('concurrency'), limit: amount })
  .describe('At most `limit` calls at once.');

export const ruleSchema = z.discriminatedUnion('kind', [
  rollingRuleSchema,
  calendarRuleSchema,
  bucketRuleSchema,
  concurrencyRuleSchema,
]);

export const rulesSchema = z.array(ruleSchema).max(16);
export const keySchema = z.string().min(1).max(190);
export const marginSchema = z.number().min(0).lt(1);

export const limitsSchema = z
  .array(z.strictObject({ key: keySchema, rules: rulesSchema, margin: marginSchema.optional() }))
  .min(1)
  .max(8)
  .refine(
    (limits) => new Set(limits.map(({ key }) => key)).size === limits.length,
    'Expected each key once, with all of its rules',
  );

export const costSchema = z.record(unitName, z.int().min(0).max(MAX_AMOUNT));

export type Rule = z.infer<typeof ruleSchema>;

/** A budget: calls that give the same key share it. */
export interface Limit {
  key: string;
  rules: readonly Rule[];
  /** The share of each rule to leave for others, from 0 up to 1. */
  margin?: number;
}

export type Limits = Limit | readonly Limit[];

/** A number of requests, or an amount per unit. A call is one request unless this says otherwise. */
export type Cost = number | Readonly<Record<string, number>>;
