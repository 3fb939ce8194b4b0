import { idField, textField, timeField, z } from '@catraca/connector-kit';
import { TABLE_FORMATS } from '@catraca/platform';
import { dateField, feedField } from '../settings.js';
import { SHOP_STATES } from './verdict.js';

export const coverageQuerySchema = z.strictObject({
  job: idField.optional().describe("By default, each feed's latest."),
  all: z.stringbool().default(false).describe('Also lists the shops that need no attention.'),
});
export type CoverageQuery = z.infer<typeof coverageQuerySchema>;

const feedCoverageSchema = z.object({
  feed: feedField,
  job: z.string(),
  windowEndsAt: timeField.nullable(),
  finishedAt: timeField.nullable(),
  discoveryFailure: z.string().nullable().describe('If set, new shops may be missing.'),
  totals: z.record(z.enum(['shops', ...SHOP_STATES]), z.int()),
  shops: z.array(
    z.object({
      id: z.string(),
      name: z.string().nullable(),
      state: z.enum(SHOP_STATES),
      cause: z.string().nullable(),
      finishedAt: timeField.nullable(),
    }),
  ),
});
export type FeedCoverage = z.infer<typeof feedCoverageSchema>;

export const coverageSchema = z
  .object({ feeds: z.array(feedCoverageSchema) })
  .meta({ id: 'IfoodCoverage' });
export type Coverage = z.infer<typeof coverageSchema>;

export const exportQuerySchema = z
  .strictObject({
    from: dateField.optional(),
    to: dateField.optional(),
    shop: textField(128).optional(),
    format: z.enum(TABLE_FORMATS).default('csv'),
  })
  .refine(({ from, to }) => !from || !to || from <= to, {
    path: ['to'],
    error: 'must not be before from',
  });
export type ExportQuery = z.infer<typeof exportQuerySchema>;

export const estimateRequestSchema = z.strictObject({
  input: z.record(z.string(), z.unknown()).default({}).describe('As for a job.'),
  shops: z.int().min(1).max(200_000).optional().describe("By default, the connection's."),
  salesPerWeek: z.number().min(0).max(1_000_000).default(350).describe('Of one shop.'),
  pageSize: z
    .int()
    .min(1)
    .max(10_000)
    .default(20)
    .describe('iFood has been seen to use 20 and 100.'),
});
export type EstimateRequest = z.infer<typeof estimateRequestSchema>;

export const estimateSchema = z
  .object({
    shops: z.int(),
    calls: z.int(),
    tokenCalls: z.int(),
    minutes: z.int().describe('The least that the limits allow.'),
  })
  .meta({ id: 'IfoodEstimate' });
export type Estimate = z.infer<typeof estimateSchema>;
