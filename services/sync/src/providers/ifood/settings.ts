import { publicUrlField, secretField, timeZoneField, z, type Config } from '@catraca/connector-kit';
import { daysIn } from './dates.js';
import { FEED_NAMES } from './feeds.js';

export const BRAZIL = 'America/Sao_Paulo';
export const MAX_DAYS = 1100;
const FIRST_DATE = '2011-01-01';

export const settingsSchema = z.strictObject({
  baseUrl: publicUrlField.refine((url) => !/[?#]/.test(url), 'must have no query'),
  authorization: z
    .enum(['centralised', 'distributed', 'centralized'])
    .overwrite((kind) => (kind === 'centralized' ? 'centralised' : kind))
    .default('centralised')
    .describe("The application's kind, as registered with iFood."),
  timeZone: timeZoneField.default(BRAZIL).describe('For shops whose own zone is not yet known.'),
  homologation: z.boolean().default(false).describe("Asks for iFood's test data."),
  keepAliveHours: z
    .number()
    .positive()
    .max(144)
    .default(48)
    .describe('How often an idle distributed grant is renewed. iFood ends it after 168 hours.'),
});
export type Settings = z.infer<typeof settingsSchema>;

export const secretsSchema = z.strictObject({ clientId: secretField, clientSecret: secretField });
export type Secrets = z.infer<typeof secretsSchema>;

export type AppConfig = Config<Settings, Secrets>;

export const credentialOf = ({ settings, secrets }: AppConfig): string =>
  `${new URL(settings.baseUrl).origin} ${secrets.clientId}`;

export const dateField = z.iso
  .date({ error: 'must be a date, such as 2026-03-31', abort: true })
  .refine((date) => date >= FIRST_DATE, `must not be before ${FIRST_DATE}`);

export const feedField = z.enum(FEED_NAMES);

export const inputSchema = z
  .strictObject({
    feeds: z
      .array(feedField)
      .min(1)
      .overwrite((feeds) => [...new Set(feeds)])
      .default([...FEED_NAMES]),
    from: dateField.optional().describe('Without it, a job reads recent days and what is owed.'),
    to: dateField.optional().describe("By default today, in each shop's zone."),
    days: z.int().min(1).max(MAX_DAYS).optional().describe('Recent days: 14 of sales, else 30.'),
    daysAhead: z
      .int()
      .min(0)
      .max(90)
      .optional()
      .describe('Settlements are dated by their payment, so recent ones reach 30 days ahead.'),
  })
  .superRefine(({ from, to, days, daysAhead }, context) => {
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    if (to && !from) refuse('from', 'must be given with to');
    if (from && days !== undefined) refuse('days', 'does not go with from');
    if (from && daysAhead !== undefined) refuse('daysAhead', 'does not go with from');
    if (!from || !to) return;
    if (to < from) refuse('to', 'must not be before from');
    if (daysIn({ from, to }) > MAX_DAYS) refuse('to', `must be within ${MAX_DAYS} days of from`);
  });
export type Input = z.infer<typeof inputSchema>;
