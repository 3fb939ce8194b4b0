import { timeField, WEEK_MS } from '@catraca/platform';
import { z } from 'zod';
import { requireScope, tokenFields, tokenSchema } from './token.schemas.js';

export const newLinkSchema = z
  .strictObject({
    ...tokenFields,
    name: tokenFields.name
      .optional()
      .describe("By default the student's, the room's or the role's."),
    validForSeconds: z
      .int()
      .min(1)
      .max(WEEK_MS / 1000)
      .optional()
      .describe('By default a day for a student, and an hour for the others.'),
  })
  .superRefine(requireScope)
  .meta({ id: 'NewSignInLink' });
export type NewLink = z.infer<typeof newLinkSchema>;

export const issuedLinkSchema = z
  .object({
    code: z.string().describe("Shown once. The console's link is /#/sign-in/CODE."),
    expiresAt: timeField,
  })
  .meta({ id: 'SignInLink' });
export type IssuedLink = z.infer<typeof issuedLinkSchema>;

export const callerSchema = tokenSchema
  .pick({ id: true, role: true, name: true, roomId: true, studentId: true, methods: true })
  .meta({ id: 'Caller' });
export type CallerView = z.infer<typeof callerSchema>;
