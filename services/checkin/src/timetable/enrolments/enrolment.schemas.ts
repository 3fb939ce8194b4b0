import { complaint, cursorField, idField, pageQuerySchema, timeField } from '@catraca/platform';
import { z } from 'zod';
import { dateField } from '../closures/closure.schemas.js';

export const newEnrolmentSchema = z
  .strictObject({
    studentId: idField,
    from: dateField.optional().describe("By default, the class's start."),
    to: dateField.optional().describe("Included. By default, the class's end."),
  })
  .refine(({ from = '', to = '9' }) => from <= to, {
    path: ['to'],
    error: complaint('dates_backwards', 'must not be before from'),
  })
  .meta({ id: 'NewEnrolment' });
export type NewEnrolment = z.infer<typeof newEnrolmentSchema>;

export const removalQuerySchema = z.strictObject({
  fromStart: z.stringbool().default(false).describe('It was a mistake, so no meeting counts.'),
});
export type RemovalQuery = z.infer<typeof removalQuerySchema>;

export const enrolmentQuerySchema = pageQuerySchema.extend({ cursor: cursorField(/^\d{1,7}$/) });
export type EnrolmentQuery = z.infer<typeof enrolmentQuerySchema>;

export const enrolmentSchema = z
  .object({
    studentId: z.string(),
    matricula: z.string(),
    name: z.string(),
    active: z.boolean().describe("The student's own status."),
    startsAt: timeField.nullable().describe("Null is from the class's start."),
    endsAt: timeField.nullable().describe("Excluded. Null is until the class's end."),
    hasEnded: z.boolean(),
    timeZone: z.string(),
    origin: z.string().describe('staff, file, or "connection NAME".'),
  })
  .meta({ id: 'Enrolment' });
export type EnrolmentView = z.infer<typeof enrolmentSchema>;
