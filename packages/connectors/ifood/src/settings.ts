import {
  addComplaint,
  complaint,
  message,
  publicUrlField,
  secretField,
  timeZoneField,
  z,
  type ActionContext,
  type Context,
  type Task,
} from '@catraca/connector-kit';
import { BRAZIL, daysIn } from './dates.js';
import { FEED_NAMES } from './feeds.js';
import { fields } from './labels.js';

export const MAX_DAYS = 1100;

const HAS_QUERY = complaint('ifood_url_has_query', 'must have no query');
const NOT_A_DATE = complaint('ifood_not_a_date', 'must be a date, such as 2026-03-31');
const TOO_EARLY = complaint('ifood_date_too_early', 'must not be before 2011-01-01');
const BACKWARDS = complaint('ifood_to_before_from', 'must not be before from');

export const settingsSchema = fields({
  baseUrl: publicUrlField.refine((url) => !/[?#]/.test(url), HAS_QUERY),
  authorization: z
    .enum(['centralised', 'distributed', 'centralized'])
    .overwrite((kind) => (kind === 'centralized' ? 'centralised' : kind))
    .default('centralised'),
  timeZone: timeZoneField.default(BRAZIL),
  homologation: z.boolean().default(false),
  keepAliveHours: z.number().positive().max(144).default(48),
});
export type Settings = z.infer<typeof settingsSchema>;

export const secretsSchema = fields({ clientId: secretField, clientSecret: secretField });
export type Secrets = z.infer<typeof secretsSchema>;

const dateField = z.iso
  .date({ error: NOT_A_DATE, abort: true })
  .refine((date) => date >= '2011-01-01', TOO_EARLY)
  .optional();

export const rangeSchema = fields({ from: dateField, to: dateField }, { hints: {} }).refine(
  ({ from, to }) => !from || !to || from <= to,
  { path: ['to'], error: BACKWARDS },
);

const inputFields = fields({
  feeds: z
    .array(z.enum(FEED_NAMES))
    .min(1)
    .overwrite((feeds) => [...new Set(feeds)])
    .default([...FEED_NAMES]),
  from: dateField,
  to: dateField,
  days: z.int().min(1).max(MAX_DAYS).optional(),
  daysAhead: z.int().min(0).max(90).optional(),
  onlyMissing: z.boolean().optional(),
});

export const inputSchema = rangeSchema
  .safeExtend(inputFields.shape)
  .superRefine(({ from, to, days, daysAhead }, context) => {
    const needsFrom = message('ifood_to_needs_from', 'must be given with to');
    const notWithFrom = message('ifood_not_with_from', 'does not go with from');
    const tooLong = message('ifood_range_too_long', 'must be within 1100 days of from');
    if (to && !from) addComplaint(context, needsFrom, 'from');
    if (from && days !== undefined) addComplaint(context, notWithFrom, 'days');
    if (from && daysAhead !== undefined) addComplaint(context, notWithFrom, 'daysAhead');
    if (from && to && daysIn({ from, to }) > MAX_DAYS) addComplaint(context, tooLong, 'to');
  });
export type Input = z.infer<typeof inputSchema>;

export type IfoodContext = Context<Settings, Secrets>;
export type IfoodActionContext = ActionContext<Settings, Secrets>;
export type ShopTask = Task<Settings, Secrets, Input>;
