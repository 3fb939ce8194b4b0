import {
  codeFields,
  complaint,
  idField,
  isoTime,
  pageQuerySchema,
  textField,
  timeField,
  type Message,
} from '@catraca/platform';
import { z } from 'zod';
import { signedInSchema } from '../sessions/hand-over.js';
import { USER_ROLES } from '../users/user.entity.js';
import { valuesOf, type Claims } from './claims.js';
import type { Identity } from './identity.entities.js';
import type { Rules } from './rules.schemas.js';

const saidSchema = z.object({ message: z.string(), ...codeFields });
export const presentSaid = ({ text, ...coded }: Message): z.infer<typeof saidSchema> => ({
  message: text,
  ...coded,
});

export const offerSchema = z.object({
  publicUrl: z
    .string()
    .nullable()
    .describe('Where a sign-in must begin. Null if there is no provider.'),
});

export const startSchema = z.strictObject({
  anotherAccount: z.boolean().optional().describe('Ask the provider not to reuse its session.'),
});

export const startedSchema = z.object({
  url: z.string().describe('Where to send the browser.'),
  attempt: z.string().describe('A secret for the browser to keep until it returns.'),
});

export const returnSchema = z
  .strictObject({
    attempt: z.string().max(100),
    answer: z
      .string()
      .max(16_000)
      .describe('The query that the provider sent the browser back with.'),
  })
  .meta({ id: 'SignOnReturn' });
export type Return = z.infer<typeof returnSchema>;

const idToken = z.string().max(200_000).describe('For signing out at the provider.');
export const finishedSchema = z.object({ ...signedInSchema.shape, idToken });
export const signOutSchema = z.strictObject({ idToken });
export const signOutPageSchema = z.object({
  url: z.string().nullable().describe('Null if the provider has no page for it.'),
});

export const providerSchema = z.object({
  issuer: z.string(),
  redirectUri: z.string(),
  postLogoutRedirectUri: z.string(),
  fault: saidSchema.nullable().describe('Why nobody can sign in just now.'),
});

export const claimsSchema = z.object({
  claims: z.record(z.string(), z.unknown()),
  missingClaims: z.array(z.string()).describe('Those that the rules use, and that have no value.'),
});
export type ClaimsView = z.infer<typeof claimsSchema>;

export function presentClaims(
  claims: Claims,
  { roles, students, usernameClaim }: Rules,
): ClaimsView {
  const used = [
    ...roles.map(({ claim }) => claim),
    students?.claim ?? [],
    usernameClaim ?? [],
  ].flat();
  return { claims, missingClaims: [...new Set(used)].filter((it) => !valuesOf(claims, it).length) };
}

export const testSchema = claimsSchema.extend({
  role: z.enum([...USER_ROLES, 'student']).nullable(),
  refusal: saidSchema.nullable(),
});

export const identityQuerySchema = pageQuerySchema.extend({
  q: textField(200).optional().describe('Part of the label.'),
  refused: z.boolean().optional().describe('Only those whose last sign-in was refused.'),
});
export type IdentityQuery = z.infer<typeof identityQuerySchema>;

export const linkSchema = z
  .strictObject({ userId: idField.optional(), studentId: idField.optional() })
  .refine(
    ({ userId, studentId }) => !userId !== !studentId,
    complaint('user_or_student', 'must have either userId or studentId'),
  );

export const identitySchema = z
  .object({
    id: z.string(),
    issuer: z.string(),
    label: z.string().describe("The account's username or address, which proves nothing."),
    userId: z.string().nullable(),
    username: z.string().nullable(),
    studentId: z.string().nullable(),
    linkedByHand: z.boolean(),
    refusal: saidSchema.nullable().describe('Why the last sign-in was refused.'),
    seenAt: timeField,
  })
  .meta({ id: 'SignOnIdentity' });
export type IdentityView = z.infer<typeof identitySchema>;

export function presentIdentity(identity: Identity, username: string | null): IdentityView {
  const { accountKey, claims, unlinkedAt, refusal, seenAt, ...shown } = identity;
  return { ...shown, username, refusal: refusal && presentSaid(refusal), seenAt: isoTime(seenAt) };
}
