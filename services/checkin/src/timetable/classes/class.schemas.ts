import { cursorField, pageQuerySchema, textField, timeField } from '@catraca/platform';
import { z } from 'zod';
import { classCodeField, classNameField } from './classes.js';
import { MOST_TEACHERS } from './teachers.js';

const fields = z.strictObject({
  code: classCodeField,
  name: classNameField,
  teachers: z
    .array(textField(200))
    .max(MOST_TEACHERS)
    .describe('Usernames, which may be of people who have not signed in yet.'),
});

export const newClassSchema = fields.partial().required({ code: true }).meta({ id: 'NewClass' });
export type NewClass = z.infer<typeof newClassSchema>;

export const classChangesSchema = fields.partial().meta({ id: 'ClassChanges' });
export type ClassChanges = z.infer<typeof classChangesSchema>;

export const classQuerySchema = pageQuerySchema.extend({
  q: z.string().max(200).optional().describe('Words of a code, a name or a teacher.'),
  cursor: cursorField(/^[\w-]{1,1100}$/),
});
export type ClassQuery = z.infer<typeof classQuerySchema>;

const teacherSchema = z.object({
  username: z.string(),
  name: z.string(),
  hasAccount: z.boolean().describe('Whether a user has this username.'),
});

export const classSchema = z
  .object({
    id: z.string(),
    code: z.string(),
    name: z.string(),
    teachers: z.array(teacherSchema),
    meetings: z.int().describe('Those that are not cancelled.'),
    startsAt: timeField.nullable().describe('Of the first of them.'),
    endsAt: timeField.nullable().describe('Of the last.'),
    version: z.int(),
  })
  .meta({ id: 'Class' });
export type ClassView = z.infer<typeof classSchema>;
