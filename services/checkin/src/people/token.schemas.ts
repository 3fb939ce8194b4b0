import {
  addComplaint,
  clock,
  complaint,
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
import { pick } from 'es-toolkit';
import { z } from 'zod';
import { METHODS } from '../campus/students/identify.js';
import { KINDS, type Token } from './token.entities.js';

const REQUIRED_FIELDS = [
  ['kiosk', 'roomId'],
  ['student', 'studentId'],
  ['gateway', 'connections'],
] as const;

/** The roles that each limit applies to. */
const ROLES_OF_FIELD = {
  roomId: ['kiosk'],
  methods: ['kiosk'],
  studentId: ['student'],
  buildings: ['staff'],
  connections: ['operator', 'gateway'],
  httpMethods: ['gateway'],
  sharePercent: ['gateway'],
} satisfies Record<string, Role[]>;
type ScopeField = keyof typeof ROLES_OF_FIELD;

const HTTP_METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'] as const;

/** The names travel in the token, which must fit in a cookie's 4,096 bytes once it is encoded. */
const MOST_BYTES_OF_NAMES = 2000;

const namesField = (length: number): z.ZodOptional<z.ZodArray<z.ZodType<string>>> =>
  z
    .array(textField(length))
    .min(1)
    .max(20)
    .refine(
      (names) => Buffer.byteLength(JSON.stringify(names)) <= MOST_BYTES_OF_NAMES,
      complaint('names_too_long', 'must have fewer names, or shorter ones'),
    )
    .optional();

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
  buildings: namesField(200).describe('The only buildings that staff work in. By default, all.'),
  connections: namesField(64).describe(
    'The only connections of an operator or a gateway token. For an operator, all by default.',
  ),
  httpMethods: z
    .array(z.enum(HTTP_METHODS))
    .min(1)
    .max(HTTP_METHODS.length)
    .optional()
    .describe("What a gateway token may send. By default, only the connector's reads."),
  sharePercent: z
    .int()
    .min(1)
    .max(100)
    .optional()
    .describe("The most of a connection's quota that a gateway token may spend."),
};

export function requireScope(
  token: Pick<Credential, 'role' | ScopeField>,
  context: z.RefinementCtx,
): void {
  const refuse = (field: string, said: Message): void => addComplaint(context, said, field);
  for (const [role, field] of REQUIRED_FIELDS) {
    if (token.role === role && token[field] === undefined)
      refuse(field, message('required_for_role', `is required for a ${role} token`, { role }));
  }
  for (const [field, roles] of Object.entries<Role[]>(ROLES_OF_FIELD)) {
    if (token[field as ScopeField] === undefined || roles.includes(token.role)) continue;
    const [role] = roles;
    refuse(field, message('only_for_role', `is only for a ${role} token`, { role }));
  }
}

const expiryField = z.iso
  .datetime({ offset: true, abort: true })
  .refine(
    (time) => Date.parse(time) > clock.now(),
    complaint('expiry_has_passed', 'must be in the future'),
  );

export const newTokenSchema = z
  .strictObject({
    ...tokenFields,
    expiresAt: expiryField.optional().describe('By default, never.'),
  })
  .superRefine(requireScope)
  .meta({ id: 'NewToken' });
export type NewToken = z.infer<typeof newTokenSchema>;

export const tokenQuerySchema = pageQuerySchema.extend({
  role: tokenFields.role.optional(),
  sessions: z.boolean().default(true).describe("Whether people's sessions are listed too."),
  studentId: tokenFields.studentId,
});
export type TokenQuery = z.infer<typeof tokenQuerySchema>;

export const tokenSchema = z
  .object({
    id: z.string(),
    role: z.enum(ROLES),
    name: z.string(),
    kind: z.enum(KINDS),
    userId: z.string().nullable(),
    roomId: z.string().nullable(),
    studentId: z.string().nullable(),
    methods: z.array(z.string()).nullable().describe('Null unless a kiosk is limited to these.'),
    buildings: z.array(z.string()).nullable(),
    connections: z.array(z.string()).nullable(),
    httpMethods: z.array(z.string()).nullable(),
    sharePercent: z.int().nullable(),
    createdAt: timeField,
    expiresAt: timeField.nullable(),
    revokedAt: timeField.nullable(),
    version: z.int(),
  })
  .meta({ id: 'Token' });
export type TokenView = z.infer<typeof tokenSchema>;

export const issuedTokenSchema = tokenSchema.extend({ token: z.string().describe('Shown once.') });
export type IssuedToken = z.infer<typeof issuedTokenSchema>;

export function presentToken(token: Token): TokenView {
  return {
    ...pick(token, tokenSchema.keyof().options),
    createdAt: isoTime(token.createdAt),
    expiresAt: isoTime(token.expiresAt),
    revokedAt: isoTime(token.revokedAt),
  };
}
