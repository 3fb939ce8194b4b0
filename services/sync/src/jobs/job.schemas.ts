import {
  codeFields,
  complaint,
  idField,
  pageQuerySchema,
  textField,
  timeField,
} from '@catraca/platform';
import { z } from 'zod';
import { messageSchema } from '../connections/messages.js';
import { STORED_STATUSES } from './job.entities.js';

export const newJobSchema = z
  .strictObject({ connection: idField, input: z.record(z.string(), z.unknown()).optional() })
  .meta({ id: 'NewJob' });
export type NewJob = z.infer<typeof newJobSchema>;

export const jobQuerySchema = pageQuerySchema.extend({
  connection: idField.optional(),
  project: textField(200).optional(),
  requester: idField.optional().describe('The id of a token, "root" or "schedule".'),
});
export type JobQuery = z.infer<typeof jobQuerySchema>;

export const failureQuerySchema = pageQuerySchema.extend({
  cursor: z
    .string()
    .regex(/^\d{1,15}$/, complaint('not_a_cursor', 'must be the nextCursor of an earlier page'))
    .optional(),
});

const explanation = z.string().optional().describe("The provider's own words, shortened.");

export const failureSchema = z
  .object({
    account: z.string(),
    accountName: z.string().optional(),
    task: z.string(),
    taskMessage: messageSchema.optional().describe('task, with its code.'),
    cause: z.string(),
    ...codeFields,
    explanation,
    attempts: z.int(),
    retryable: z.boolean().describe('False for an item that was read and could not be used.'),
  })
  .meta({ id: 'Failure' });
export type Failure = z.infer<typeof failureSchema>;

export const jobSchema = z
  .object({
    id: z.string(),
    connection: z.string(),
    connector: z.string(),
    project: z.string().nullable(),
    requester: z.string(),
    asked: z
      .array(z.object({ field: z.string(), values: z.array(z.string()), count: z.int() }))
      .nullable()
      .describe('The start of each field of its input, and how many values it has.'),
    traceId: z.string(),
    status: z.enum([...STORED_STATUSES, 'waiting']),
    progress: z.object({
      stage: z.string().describe("A code: starting, fetching, done, or one of the connector's."),
      current: z.int(),
      total: z.int(),
      isTotalKnown: z.boolean().describe('False while the job is still finding work.'),
      percentage: z.number().describe('0 until the total is known.'),
    }),
    waiting: z
      .object({
        reason: z.string(),
        until: timeField.nullable(),
        detail: z.string().optional(),
        ...z.object(codeFields).partial().shape,
        explanation,
      })
      .nullable(),
    estimatedFinishAt: timeField.nullable().describe('Of the tasks that are known so far.'),
    records: z.object({
      created: z.int(),
      updated: z.int(),
      unchanged: z.int(),
      rejected: z.int(),
    }),
    deletions: z.object({
      marked: z.int(),
      held: z.int().describe('Gone from the source, but so many that a person must confirm it.'),
    }),
    counts: z.record(z.string(), z.number()).describe("The connector's own figures."),
    failureCount: z.int(),
    failures: z.array(failureSchema).describe('The first 100.'),
    windowEndsAt: timeField.nullable(),
    createdAt: timeField,
    startedAt: timeField.nullable(),
    finishedAt: timeField.nullable(),
  })
  .meta({ id: 'Job' });
export type JobView = z.infer<typeof jobSchema>;
