import { z } from '@catraca/connector-kit';
import { newConnectionSchema } from '../../../setup/connection.schemas.js';

export const draftSchema = z
  .strictObject(newConnectionSchema.shape)
  .partial({ name: true })
  .meta({ id: 'ConnectionDraft' });
export type Draft = z.infer<typeof draftSchema>;

const doubtSchema = z.object({
  stream: z.string().nullable(),
  reason: z.enum([
    'failed',
    'quota',
    'refresh_token',
    'unread',
    'pointer_not_found',
    'round_count',
    'empty',
    'no_parent',
    'shared_key',
    'rejected',
    'no_watermark',
  ]),
  message: z.string(),
  where: z.string().optional().describe('The path, header or key that it is about.'),
  explanation: z.string().optional().describe("In the provider's words."),
});
export type Doubt = z.infer<typeof doubtSchema>;

const pagingSeenSchema = z.object({
  stream: z.string(),
  kind: z.string().describe('As in the settings.'),
  pages: z.array(z.int()).describe('How many items each page that was read held.'),
  total: z.int().nullable(),
  hasNextPage: z.boolean().describe('Whether a job would ask for another.'),
  signs: z
    .array(
      z.object({ kind: z.string(), where: z.string(), value: z.union([z.boolean(), z.number()]) }),
    )
    .describe('What the first reply says of its paging, whatever the settings look for.'),
});

export const previewSchema = z
  .object({
    records: z.array(
      z.object({
        kind: z.string(),
        key: z.string(),
        data: z.unknown().describe('Null for a record too large to show.'),
      }),
    ),
    paging: z.array(pagingSeenSchema),
    doubts: z.array(doubtSchema),
  })
  .meta({ id: 'ConnectionPreview' });
export type Preview = z.infer<typeof previewSchema>;
