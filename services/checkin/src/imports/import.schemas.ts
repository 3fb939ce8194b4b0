import { z } from 'zod';

export const importQuerySchema = z.strictObject({
  dryRun: z.stringbool().default(false).describe('Gives the same reply, and stores nothing.'),
});
export type ImportQuery = z.infer<typeof importQuerySchema>;

export const studentImportQuerySchema = importQuerySchema.extend({
  deactivateMissing: z.coerce
    .number()
    .int()
    .min(0)
    .optional()
    .describe(
      'The file lists every active student. Refuses it if more than this many are missing.',
    ),
  matriculaField: z
    .enum(['identifier', 'sourcedId', 'username', 'userMasterIdentifier'])
    .optional()
    .describe('For a OneRoster bundle. By default identifier, or sourcedId where that is empty.'),
});
export type StudentImportQuery = z.infer<typeof studentImportQuerySchema>;

export const importResultSchema = z
  .object({
    created: z.int(),
    updated: z.int(),
    unchanged: z.int(),
    deactivated: z.int().optional().describe('Missing from the file, with deactivateMissing.'),
    rejected: z.array(z.object({ row: z.int(), reason: z.string() })),
  })
  .meta({ id: 'ImportResult' });
export type ImportResult = z.infer<typeof importResultSchema>;
export type Rejection = ImportResult['rejected'][number];
