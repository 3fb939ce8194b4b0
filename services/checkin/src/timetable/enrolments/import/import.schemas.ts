import { assignedColumnsField, rowNoteSchema, tableLayoutSchema } from '@catraca/platform';
import { z } from 'zod';
import { MOST_NAMED } from '../../../campus/imports/import-kind.js';
import { studentImportQuerySchema } from '../../../campus/imports/import.schemas.js';
import { classCodeField } from '../../classes/classes.js';
import { ENROLMENT_FIELDS } from './read-spreadsheet.js';

const { dryRun, matriculaField } = studentImportQuerySchema.shape;

export const enrolmentImportQuerySchema = z.strictObject({
  dryRun,
  columns: assignedColumnsField(z.enum(ENROLMENT_FIELDS)).optional(),
  class: classCodeField.optional().describe('The class of the rows that name none.'),
  endMissing: z.coerce
    .number()
    .int()
    .min(0)
    .optional()
    .describe(
      'The file lists every student of its classes. Refuses it if more than this many are missing.',
    ),
  matriculaField,
  classField: z
    .enum(['classCode', 'sourcedId', 'title'])
    .optional()
    .describe('For a OneRoster bundle. By default classCode, or sourcedId where that is empty.'),
});
export type EnrolmentImportQuery = z.infer<typeof enrolmentImportQuerySchema>;

const named = { class: z.string(), key: z.string().describe('The matrícula.'), name: z.string() };
const firstFew = `The first ${MOST_NAMED}.`;

export const enrolmentResultSchema = z
  .object({
    created: z.int(),
    updated: z.int(),
    unchanged: z.int(),
    ended: z.int().describe('By their status, or for being missing, with endMissing.'),
    neverEnrolled: z.int().describe('The file says that they left a class that they are not in.'),
    changes: z
      .array(z.object({ action: z.enum(['created', 'updated', 'ended']), ...named }))
      .describe(`The first ${MOST_NAMED} of each action.`),
    rejected: z.array(rowNoteSchema),
    overruled: z.array(rowNoteSchema).describe('Not stored, as it would undo a staff decision.'),
    warnings: z.array(rowNoteSchema).describe('Stored, but worth a look.'),
    unmatchedClasses: z.array(z.string()).describe(firstFew),
    unmatchedStudents: z.array(z.string()).describe(firstFew),
    missing: z
      .array(z.object(named))
      .describe(`Imported before into one of the file's classes, and not in it now. ${firstFew}`),
    missingCount: z.int(),
    spared: z
      .array(z.object(named))
      .describe(`Missing, but enrolled by hand or by a connection. ${firstFew}`),
    bundle: z
      .object({
        classesCreated: z.int(),
        newClasses: z.array(z.string()).describe(firstFew),
        teachersAdded: z.int(),
        teachersRemoved: z.int(),
      })
      .optional(),
    notStudents: z.int().optional().describe('Rows of a bundle that are of no student or teacher.'),
    ...tableLayoutSchema.shape,
  })
  .meta({ id: 'EnrolmentResult' });
export type EnrolmentResult = z.infer<typeof enrolmentResultSchema>;
