import { cursorField, DAY_MS, pageQuerySchema, TABLE_FORMATS, timeField } from '@catraca/platform';
import { z } from 'zod';
import { lineFields, pupilFields, stateField, statusField } from '../rolls/roll.schemas.js';
import { figureFields } from './figures.js';

/** How long after its last meeting a class is still listed, while grades are being closed. */
export const RECENT_MS = 30 * DAY_MS;

export const pastField = z
  .boolean()
  .default(false)
  .describe('Also the classes that ended over 30 days ago.');

export const exportFields = {
  format: z
    .enum(['json', ...TABLE_FORMATS])
    .default('json')
    .describe('A file has every row.'),
  inLanguage: z
    .enum(['en', 'pt'])
    .optional()
    .describe("Gives a file words for people, in place of the fields' names."),
};

export const classFields = {
  class: z.string().describe("The class's code."),
  className: z.string(),
};

const offsetField = cursorField(/^\d{1,9}$/);
const hasLeft = z.boolean().describe('Their enrolment ended while the class went on.');

const meetingFields = {
  id: z.string(),
  startsAt: timeField,
  endsAt: timeField,
  timeZone: z.string(),
  state: stateField,
};
export type RegisterMeeting = z.infer<z.ZodObject<typeof meetingFields>>;

export const registerQuerySchema = z.strictObject({
  limit: z.coerce
    .number()
    .int()
    .min(1)
    .max(1000)
    .optional()
    .describe('By default, all the students.'),
  cursor: offsetField,
  ...exportFields,
});
export type RegisterQuery = z.infer<typeof registerQuerySchema>;

export const registerSchema = z
  .object({
    ...classFields,
    minimumPercentage: z.int(),
    meetings: z
      .array(z.object(meetingFields))
      .describe('Those that are not cancelled, earliest first.'),
    items: z.array(
      z.object({
        ...pupilFields,
        ...figureFields,
        hasLeft,
        statuses: z
          .array(statusField.nullable())
          .describe('At each meeting. Null where they were not enrolled.'),
      }),
    ),
    nextCursor: z.string().nullable(),
  })
  .meta({ id: 'Register' });
export type Register = z.infer<typeof registerSchema>;

export const ownQuerySchema = pageQuerySchema.extend({ past: pastField, cursor: offsetField });
export type OwnQuery = z.infer<typeof ownQuerySchema>;

export const ownAttendanceSchema = z
  .object({
    ...classFields,
    minimumPercentage: z.int(),
    ...figureFields,
    hasLeft,
    meetings: z.array(z.object({ ...meetingFields, ...lineFields })),
  })
  .meta({ id: 'OwnAttendance' });
export type OwnAttendance = z.infer<typeof ownAttendanceSchema>;
