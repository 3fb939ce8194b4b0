import type { TableShape } from '@catraca/tables';
import { z } from 'zod';
import { MOST_NAMED } from './limits.js';
import { ROOM_TABLE } from './room-table.js';
import { STUDENT_TABLE } from './student-table.js';

function assignedColumns<Field extends string>({
  columns,
}: TableShape<Field>): z.ZodType<Record<string, Field | null>, string> {
  return z
    .string()
    .transform((text, context): unknown => {
      try {
        return JSON.parse(text);
      } catch {
        context.addIssue('must be JSON, such as {"Heading":"field"}');
        return z.NEVER;
      }
    })
    .pipe(z.record(z.string(), z.enum(Object.keys(columns) as Field[]).nullable()))
    .describe('JSON that gives headings their fields by hand. Null ignores a column.');
}

const dryRun = z.stringbool().default(false).describe('Gives the same reply, and stores nothing.');

export const roomImportQuerySchema = z.strictObject({
  dryRun,
  columns: assignedColumns(ROOM_TABLE).optional(),
});
export type RoomImportQuery = z.infer<typeof roomImportQuerySchema>;

export const studentImportQuerySchema = z.strictObject({
  dryRun,
  columns: assignedColumns(STUDENT_TABLE).optional(),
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

const place = { sheet: z.string().optional(), row: z.int() };
const named = { key: z.string().describe('The matrícula or room code.'), name: z.string() };
const names = z.array(z.string());

const rowNoteSchema = z.object({ ...place, reason: z.string() });
export type RowNote = z.infer<typeof rowNoteSchema>;

const changeSchema = z.object({
  action: z.enum(['created', 'updated', 'deactivated']),
  ...named,
  fields: names.optional().describe('Those that the row changes.'),
});
export type Change = z.infer<typeof changeSchema>;

export const importResultSchema = z
  .object({
    created: z.int(),
    updated: z.int(),
    unchanged: z.int(),
    deactivated: z.int().optional().describe('Missing from the file, with deactivateMissing.'),
    rejected: z.array(rowNoteSchema),
    overruled: z.array(rowNoteSchema).describe('Stored, but for what would undo a staff decision.'),
    changes: z.array(changeSchema).describe(`The first ${MOST_NAMED} of each action.`),
    spared: z
      .array(z.object(named))
      .optional()
      .describe(`Missing, but added by hand. The first ${MOST_NAMED}.`),
    columns: z.object({
      used: names,
      ignored: names,
      fields: z.array(z.object({ heading: z.string(), field: z.string() })),
    }),
    sheets: z.object({
      read: names,
      skipped: names,
      reasons: z.array(z.object({ sheet: z.string(), reason: z.string() })),
    }),
    skippedRows: z
      .array(z.object({ ...place, text: z.string() }))
      .describe('Totals, footers and the like.'),
  })
  .meta({ id: 'ImportResult' });
export type ImportResult = z.infer<typeof importResultSchema>;
