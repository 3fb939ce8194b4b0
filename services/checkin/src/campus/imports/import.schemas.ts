import { assignedColumnsField, rowNoteSchema, tableLayoutSchema } from '@catraca/platform';
import type { TableShape } from '@catraca/tables';
import { z } from 'zod';
import { MOST_NAMED } from './import-kind.js';
import { ROOM_TABLE } from './room-import.js';
import { STUDENT_TABLE } from './student-table.js';

const assignedColumns = <Field extends string>({
  columns,
}: TableShape<Field>): z.ZodType<Record<string, Field | null>, string> =>
  assignedColumnsField(z.enum(Object.keys(columns) as Field[]));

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

const named = { key: z.string().describe('The matrícula or room code.'), name: z.string() };

const changeSchema = z.object({
  action: z.enum(['created', 'updated', 'deactivated']),
  ...named,
  fields: z.array(z.string()).optional().describe('Those that the row changes.'),
});
export type Change = z.infer<typeof changeSchema>;

export const importResultSchema = z
  .object({
    created: z.int(),
    updated: z.int(),
    unchanged: z.int(),
    deactivated: z.int().optional().describe('Missing from the file, with deactivateMissing.'),
    notStudents: z
      .int()
      .optional()
      .describe('Users of a OneRoster bundle who were left out for having another role.'),
    rejected: z.array(rowNoteSchema),
    overruled: z.array(rowNoteSchema).describe('Stored, but for what would undo a staff decision.'),
    changes: z.array(changeSchema).describe(`The first ${MOST_NAMED} of each action.`),
    spared: z
      .array(z.object(named))
      .optional()
      .describe(`Missing, but added by hand. The first ${MOST_NAMED}.`),
    ...tableLayoutSchema.shape,
  })
  .meta({ id: 'ImportResult' });
export type ImportResult = z.infer<typeof importResultSchema>;
