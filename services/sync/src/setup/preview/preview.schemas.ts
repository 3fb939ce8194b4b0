import { DOUBT_REASONS } from '@catraca/connector-kit';
import { codeFields } from '@catraca/platform';
import { z } from 'zod';
import { newConnectionSchema } from '../connection.schemas.js';

export const draftSchema = z
  .strictObject(newConnectionSchema.shape)
  .partial({ name: true })
  .meta({ id: 'ConnectionDraft' });
export type Draft = z.infer<typeof draftSchema>;

const doubtSchema = z.object({
  stream: z.string().nullable(),
  reason: z.enum(DOUBT_REASONS),
  message: z.string(),
  ...codeFields,
  where: z.string().optional().describe('The path, header or key that it is about.'),
  explanation: z.string().optional().describe("In the provider's words."),
});

const pagingSeenSchema = z.object({
  stream: z.string(),
  kind: z.string().describe('As in the settings.'),
  pages: z.array(z.int()).describe('How many items each page that was read held.'),
  total: z.int().nullable(),
  hasNextPage: z.boolean().describe('Whether a job would ask for another.'),
  signs: z
    .array(
      z.object({
        kind: z.string(),
        where: z.string(),
        header: z.string().optional(),
        value: z.union([z.boolean(), z.number()]),
      }),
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
export type PreviewView = z.infer<typeof previewSchema>;
