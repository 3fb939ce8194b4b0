import {
  addComplaint,
  idField,
  isoTime,
  message,
  pageQuerySchema,
  ROLES,
  textField,
  timeField,
  type Credential,
  type Message,
  type Role,
} from '@catraca/platform';
import { z } from 'zod';
import { METHODS } from '../campus/students/identify.js';
import type { Token } from './token.entities.js';

const SCOPED_ROLES = [
  ['kiosk', 'roomId'],
  ['student', 'studentId'],
] as const;

export const tokenFields = {
  role: z.enum(ROLES),
  name: textField(200),
  roomId: idField.optional(),
  studentId: idField.optional(),
  methods: z
    .array(z.enum(METHODS))
    .min(1)
    .max(METHODS.length)
    .optional()
    .describe('The only identification methods that a kiosk may use. By default, any.'),
};

const onlyFor = (role: Role): Message =>
  message('only_for_role', `is only for a ${role} token`, { role });

export function requireScope(token: Omit<Credential, 'id'>, context: z.RefinementCtx): void {
  const refuse = (field: string, said: Message): void => addComplaint(context, said, field);
  for (const [role, field] of SCOPED_ROLES) {
    if (token.role === role && token[field] === undefined)
      refuse(field, message('required_for_role', `is required for a ${role} token`, { role }));
    if (token.role !== role && token[field] !== undefined) refuse(field, onlyFor(role));
  }
  if (token.methods && token.role !== 'kiosk') refuse('methods', onlyFor('kiosk'));
}

export const newTokenSchema = z
  .strictObject(tokenFields)
  .superRefine(requireScope)
  .meta({ id: 'NewToken' });
export type NewToken = z.infer<typeof newTokenSchema>;

export const tokenQuerySchema = pageQuerySchema.extend({
  role: tokenFields.role.optional(),
  studentId: tokenFields.studentId,
});
export type TokenQuery = z.infer<typeof tokenQuerySchema>;

export const tokenSchema = z
  .object({
    id: z.string(),
    role: z.enum(ROLES),
    name: z.string(),
    roomId: z.string().nullable(),
    studentId: z.string().nullable(),
    methods: z.array(z.string()).nullable().describe('Null unless a kiosk is limited to these.'),
    createdAt: timeField,
    revokedAt: timeField.nullable(),
    version: z.int(),
  })
  .meta({ id: 'Token' });
export type TokenView = z.infer<typeof tokenSchema>;

export const issuedTokenSchema = tokenSchema.extend({ token: z.string().describe('Shown once.') });
export type IssuedToken = z.infer<typeof issuedTokenSchema>;

export function presentToken(token: Token): TokenView {
  return { ...token, createdAt: isoTime(token.createdAt), revokedAt: isoTime(token.revokedAt) };
}
