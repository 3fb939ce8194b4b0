import { httpUrlField } from '@catraca/connector-kit';
import {
  complaint,
  DAY_MS,
  HOUR_MS,
  isoTime,
  textField,
  timeField,
  type Session,
} from '@catraca/platform';
import { z } from 'zod';
import { countAccounts } from '../connections/accounts.js';
import { messageSchema, storedMessage } from '../connections/messages.js';
import type { Setup } from '../connections/setups.js';
import { connectionRulesSchema } from '../connections/rules.js';
import { fitWarnings } from '../jobs/schedules/fit.js';
import { scheduleSchema, schedulesField } from '../jobs/schedules/schedule.schemas.js';
import { schedulesOf } from '../jobs/schedules/store-schedules.js';
import { webhookSecretField } from '../jobs/webhooks/signature.js';

const MAX_ACCOUNT_LENGTH = 4000;

const anyObject = z.record(z.string(), z.unknown());

export const accountSchema = z
  .looseObject({
    id: z.union(
      [textField(128), z.int().transform(String)],
      complaint('not_an_account_id', 'must be text of 1 to 128 characters'),
    ),
  })
  .refine(
    (account) => JSON.stringify(account).length <= MAX_ACCOUNT_LENGTH,
    complaint('text_too_long', `must have at most ${MAX_ACCOUNT_LENGTH} characters`, {
      most: MAX_ACCOUNT_LENGTH,
    }),
  );

export const accountsField = z.array(accountSchema).max(200_000);

const retrySchema = z.strictObject({
  attempts: z.int().min(1).max(100),
  baseMs: z.int().min(1).max(DAY_MS),
  maxMs: z.int().min(1).max(DAY_MS),
});

const connectionNameField = z
  .string()
  .regex(
    /^\w[\w.-]{0,63}$/,
    complaint(
      'not_a_connection_name',
      'must be up to 64 letters, digits, dots, hyphens or underscores',
    ),
  );

const editable = z.strictObject({
  settings: anyObject.describe("The connector's own; GET /connectors gives each one's schema."),
  secrets: anyObject.describe('Encrypted at rest, and never sent back.'),
  accounts: accountsField.nullable(),
  limits: connectionRulesSchema.nullable(),
  margin: z.number().min(0).max(0.9).describe('The share of each limit to leave for others.'),
  retry: retrySchema.partial().nullable(),
  timeoutMs: z.int().min(10).max(HOUR_MS).nullable(),
  trackDeletions: z
    .boolean()
    .describe('Marks the records that a whole read no longer finds. True for a new connection.'),
  schedule: schedulesField,
  webhook: z.strictObject({ url: httpUrlField, secret: webhookSecretField }).nullable(),
});

export const connectionChangesSchema = editable
  .extend({ keepOtherAccounts: z.boolean().describe('Adds the accounts given, and removes none.') })
  .partial()
  .meta({ id: 'ConnectionChanges' });
export type ConnectionChanges = z.infer<typeof connectionChangesSchema>;

export const newConnectionSchema = editable
  .partial()
  .extend({ name: connectionNameField, connector: z.string(), settings: editable.shape.settings })
  .meta({ id: 'NewConnection' });
export type NewConnection = z.infer<typeof newConnectionSchema>;

export const connectionSchema = z
  .object({
    name: z.string(),
    connector: z.string(),
    settings: z.unknown(),
    accountCount: z.int(),
    limits: connectionRulesSchema,
    margin: z.number(),
    retry: retrySchema,
    timeoutMs: z.int().optional(),
    trackDeletions: z.boolean(),
    schedule: z.array(scheduleSchema.extend({ nextRunAt: timeField })),
    pausedBecause: z.string().nullable(),
    pauseMessage: messageSchema.nullable().describe('pausedBecause, with its code.'),
    warnings: z.array(z.string()).describe('Schedules that cannot fit their window, for example.'),
    warningMessages: z.array(messageSchema).describe('The warnings, with their codes.'),
    createdAt: timeField,
    updatedAt: timeField,
    version: z.int(),
  })
  .meta({ id: 'Connection' });
export type ConnectionView = z.infer<typeof connectionSchema>;

export async function presentConnection(session: Session, setup: Setup): Promise<ConnectionView> {
  const { connection, connector, retry, call, problem } = setup;
  const accountCount = await countAccounts(session, connection.id);
  const schedules = await schedulesOf(session, connection.id);
  const warnings = problem ? [problem] : fitWarnings(setup, schedules, accountCount);
  const { name, settings, margin, trackDeletions, pausedBecause, version } = connection;
  return {
    name,
    connector: connector.name,
    settings,
    accountCount,
    limits: connection.limits ?? connector.limits,
    margin,
    retry,
    timeoutMs: call.timeoutMs,
    trackDeletions,
    schedule: schedules.map((it) => ({ ...it.definition, nextRunAt: isoTime(it.nextRunAt) })),
    pausedBecause,
    pauseMessage:
      pausedBecause === null ? null : storedMessage(pausedBecause, connection.pauseMessage),
    warnings: warnings.map(({ text }) => text),
    warningMessages: warnings,
    createdAt: isoTime(connection.createdAt),
    updatedAt: isoTime(connection.updatedAt),
    version,
  };
}
