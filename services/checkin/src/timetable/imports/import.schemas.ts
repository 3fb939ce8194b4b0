import {
  assignedColumnsField,
  complaint,
  idField,
  rowNoteSchema,
  tableLayoutSchema,
  timeField,
} from '@catraca/platform';
import { z } from 'zod';
import { MOST_NAMED } from '../../campus/imports/import-kind.js';
import { dateField } from '../closures/closure.schemas.js';
import { TIMETABLE_FIELDS } from './timetable-table.js';

export const timetableQuerySchema = z
  .strictObject({
    dryRun: z.stringbool().default(false).describe('Gives the same reply, and stores nothing.'),
    from: dateField.optional().describe('Nothing before this day is added or changed.'),
    to: dateField.optional().describe('Nor after this one. A rule with no end needs it.'),
    roomId: idField.optional().describe('Puts every meeting in this room.'),
    columns: assignedColumnsField(z.enum(TIMETABLE_FIELDS)).optional(),
    withdrawMissing: z.coerce
      .number()
      .int()
      .min(0)
      .optional()
      .describe('The file lists every class. Refuses it if more than this many are missing.'),
  })
  .refine(({ from = '', to = '9' }) => from <= to, {
    path: ['to'],
    error: complaint('dates_backwards', 'must not be before from'),
  });
export type TimetableQuery = z.infer<typeof timetableQuerySchema>;

const changedMeetings = {
  created: z.int(),
  changed: z.int().describe('Moved, cancelled or brought back by the file.'),
  withdrawn: z.int().describe('No longer listed.'),
};

const named = { key: z.string().describe("The class's code."), name: z.string() };
const firstFew = `The first ${MOST_NAMED}.`;

const changeSchema = z.object({
  action: z.enum(['created', 'updated']),
  ...named,
  fields: z.array(z.enum(['name', 'teacher'])),
  meetings: z.object(changedMeetings),
});
export type ClassChange = z.infer<typeof changeSchema>;

const clashSchema = z.object({
  room: z.string(),
  classes: z.array(z.string()),
  startsAt: timeField.describe('When they first overlap.'),
  timeZone: z.string(),
  times: z.int(),
});
export type Clash = z.infer<typeof clashSchema>;

export const timetableResultSchema = z
  .object({
    format: z.enum(['spreadsheet', 'calendar']),
    created: z.int().describe('Classes, as are updated and unchanged.'),
    updated: z.int(),
    unchanged: z.int(),
    meetings: z.object({
      ...changedMeetings,
      unchanged: z.int(),
      kept: z.int().describe('Left as they were, in spite of the file, because students came.'),
      overruled: z.int().describe('Listed, but moved or cancelled by staff, which stands.'),
      closed: z.int().describe('Listed, but cancelled by a closure.'),
    }),
    changes: z.array(changeSchema).describe(firstFew),
    rejected: z
      .array(rowNoteSchema)
      .describe("A calendar's row is the line where its event begins."),
    warnings: z.array(rowNoteSchema).describe(`Stored, but worth a look. ${firstFew}`),
    unmatchedRooms: z.array(z.string()).describe(firstFew),
    unmatchedTeachers: z.array(z.string()).describe(`Stored, but no user's yet. ${firstFew}`),
    newTerms: z
      .array(z.string())
      .describe(
        `New classes for another term of a code, with a register of their own. ${firstFew}`,
      ),
    doubleBooked: z.array(clashSchema).describe(`Stored all the same. ${firstFew}`),
    missing: z
      .array(z.object(named))
      .describe(`Classes imported before, with meetings to come in the file's dates. ${firstFew}`),
    missingCount: z.int(),
    outsideDates: z.int().describe('Rows or events that have no meeting between from and to.'),
    usedDefaultSlots: z
      .boolean()
      .describe('SIGAA codes were read before any slot table was saved.'),
    ...tableLayoutSchema.shape,
  })
  .meta({ id: 'TimetableResult' });
export type TimetableResult = z.infer<typeof timetableResultSchema>;
