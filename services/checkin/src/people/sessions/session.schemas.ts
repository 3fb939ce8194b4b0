import { idField, isoTime, pageQuerySchema, ROLES, timeField } from '@catraca/platform';
import { z } from 'zod';
import { WAYS, type Token } from '../token.entities.js';

export const sessionQuerySchema = pageQuerySchema.extend({
  userId: idField.optional(),
  studentId: idField.optional(),
});
export type SessionQuery = z.infer<typeof sessionQuerySchema>;

export const sessionSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    role: z.enum(ROLES),
    userId: z.string().nullable(),
    studentId: z.string().nullable(),
    way: z.enum(WAYS).nullable().describe('How it began.'),
    browser: z.string().nullable(),
    createdAt: timeField,
    lastSeenAt: timeField.describe('When it was last renewed.'),
    expiresAt: timeField.nullable(),
  })
  .meta({ id: 'OpenSession' });
export type SessionView = z.infer<typeof sessionSchema>;

export function presentSession(token: Token): SessionView {
  const { id, name, role, userId, studentId, way, browser, createdAt } = token;
  const times = {
    createdAt: isoTime(createdAt),
    lastSeenAt: isoTime(token.lastSeenAt ?? createdAt),
    expiresAt: isoTime(token.expiresAt),
  };
  return { id, name, role, userId, studentId, way, browser, ...times };
}
