import { idField, z } from '@catraca/connector-kit';
import { unreadDocumentSchema } from '../../documents/unread-parts.js';
import { inputSchema } from './settings.js';

export const questionSchema = z
  .strictObject({
    question: inputSchema.shape.request,
    connection: idField.optional().describe('Needed if there are several bedrock connections.'),
    exhaustive: z.boolean().optional().describe('By default, the wording decides.'),
    tokenCap: inputSchema.shape.tokenCap,
    waitSeconds: z.number().min(0).max(55).default(25).describe('After that, a job id is given.'),
  })
  .meta({ id: 'Question' });
export type Question = z.infer<typeof questionSchema>;

export const answerSchema = z
  .object({
    jobId: z.string(),
    project: z.string(),
    request: z.string(),
    answer: z.string(),
    citations: z.array(
      z.object({
        document: z.string(),
        place: z.string(),
        quote: z.string(),
        verified: z.boolean(),
      }),
    ),
    uncited: z.boolean(),
    unreadDocuments: z
      .array(unreadDocumentSchema)
      .describe('Those that could not be searched in full, so the answer may lie in them.'),
    tokens: z.object({ input: z.int(), output: z.int(), unconfirmed: z.int(), cap: z.int() }),
  })
  .meta({ id: 'Answer' });

export const startedSchema = z.object({ id: z.string(), exhaustive: z.boolean() });
export type Started = z.infer<typeof startedSchema>;

export const reportQuerySchema = z.strictObject({
  format: z.enum(['json', 'markdown']).default('json'),
});
export type ReportQuery = z.infer<typeof reportQuerySchema>;
