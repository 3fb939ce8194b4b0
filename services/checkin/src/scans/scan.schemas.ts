import { idField, invalidField, parseInput, timeField, type Credential } from '@catraca/platform';
import { z } from 'zod';
import { cardField, cpfDigitsField, matriculaField } from '../students/student.schemas.js';
import type { Identity, Method } from './scan.js';

const IDENTIFIER_FIELDS: Record<Method, z.ZodType<string>> = {
  MATRICULA: matriculaField,
  CPF: cpfDigitsField,
  CARD: cardField,
};

const keyField = z.string().min(1).max(255);

const fields = z.strictObject({
  identificationMethod: z.enum(Object.keys(IDENTIFIER_FIELDS) as Method[]).optional(),
  identificationValue: z.string().optional(),
  studentId: idField.optional(),
  idempotencyKey: keyField.optional(),
});

export const checkOutSchema = fields.meta({ id: 'CheckOut' });
export type ScanBody = z.infer<typeof checkOutSchema>;

export const checkInSchema = fields.extend({ roomId: idField }).meta({ id: 'CheckIn' });
export type CheckInBody = z.infer<typeof checkInSchema>;

export const scanReplySchema = z
  .object({
    success: z.literal(true),
    message: z.string(),
    checkInId: z.string(),
    timestamp: timeField,
    room: z.object({ id: z.string() }),
    student: z.object({ id: z.string() }),
  })
  .meta({ id: 'ScanReply' });

/** A student's own token is enough to say who they are. */
export function identityOf(body: ScanBody, caller: Credential): Identity {
  const { identificationMethod: method, identificationValue, studentId } = body;
  if (method) {
    const value = parseInput(IDENTIFIER_FIELDS[method], identificationValue, 'identificationValue');
    return { method, value, studentId };
  }
  const id = studentId ?? caller.studentId;
  if (id && identificationValue === undefined) return { method: null, value: id };
  throw invalidField('identificationMethod', 'is required, unless studentId is given alone');
}

export function idempotencyKeyOf(body: ScanBody, header: string | undefined): string | undefined {
  if (header === undefined) return body.idempotencyKey;
  const key = parseInput(keyField, header, 'Idempotency-Key');
  if ((body.idempotencyKey ?? key) === key) return key;
  throw invalidField('idempotencyKey', 'differs from the Idempotency-Key header');
}
