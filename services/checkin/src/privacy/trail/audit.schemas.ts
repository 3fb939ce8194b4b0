import {
  cursorField,
  idField,
  pageQuerySchema,
  TABLE_FORMATS,
  textField,
  timeField,
} from '@catraca/platform';
import { z } from 'zod';
import { boundField } from '../../campus/visits/visit.schemas.js';

export const auditQuerySchema = pageQuerySchema.extend({
  actor: textField(200)
    .optional()
    .describe('A whole name, a username, or the id of a user, a student or a token.'),
  studentId: idField
    .optional()
    .describe("An erased student's former id still finds their entries."),
  action: textField(64).optional(),
  from: boundField.optional().describe("A time, or a date on the campus's calendar."),
  to: boundField.optional().describe('Included.'),
  format: z
    .enum(['json', ...TABLE_FORMATS])
    .default('json')
    .describe('A file holds every row, in one reply.'),
  cursor: cursorField(/^\d{1,15}_[\w-]{1,64}$/),
});
export type AuditQuery = z.infer<typeof auditQuerySchema>;

const fields = z.record(z.string(), z.unknown()).nullable();

export const entrySchema = z
  .object({
    id: z.string(),
    at: timeField,
    actor: z.object({
      id: z.string().nullable().describe('Null for a student who was erased.'),
      name: z.string().nullable().describe("A user's or a token's, as it was then."),
      role: z.string().nullable(),
    }),
    action: z.string().describe('Such as student.edited. It names the summary, for translation.'),
    summary: z.string(),
    subject: z.object({ type: z.string(), id: z.string().nullable(), name: z.string().nullable() }),
    studentId: z.string().nullable().describe('The student whose data it concerns.'),
    studentName: z.string().nullable().describe('Null once they are deleted.'),
    before: fields.describe('Of an edit, only the fields that changed.'),
    after: fields.describe('Likewise, or the details of an import, an export or an action.'),
  })
  .meta({ id: 'AuditEntry' });
export type EntryView = z.infer<typeof entrySchema>;

export const cursorOf = ({ at, id }: EntryView): string => `${Date.parse(at)}_${id}`;

export const choicesSchema = z
  .object({
    actors: z.array(z.string()),
    actions: z.array(z.object({ action: z.string(), summary: z.string() })),
  })
  .meta({ id: 'AuditChoices' });
export type Choices = z.infer<typeof choicesSchema>;
