import {
  idField,
  invalidField,
  message,
  parseInput,
  Problem,
  textField,
  type Credential,
} from '@catraca/platform';
import { z } from 'zod';
import { METHODS, type Identity, type Method } from '../campus/students/identify.js';
import { cardField, cpfDigitsField, matriculaField } from '../campus/students/student.schemas.js';
import type { QrCodes } from './qr/qr-codes.js';
import { refusalProblem } from './refusals/refusal-problem.js';
import type { CheckIn } from './scan.js';

const qrField = textField(512);

const IDENTIFIER_FIELDS: Record<Method, z.ZodType<string>> = {
  MATRICULA: matriculaField,
  CPF: cpfDigitsField,
  CARD: cardField,
  QR_CODE: qrField,
};

export const keyField = z.string().min(1).max(255);

const fields = z.strictObject({
  identificationMethod: z.enum(METHODS).optional(),
  identificationValue: z.string().optional(),
  studentId: idField.optional(),
  idempotencyKey: keyField.optional(),
});

export const checkOutSchema = fields
  .extend({
    roomId: idField
      .optional()
      .describe("Ends only a visit to this room. A kiosk's own by default."),
  })
  .meta({ id: 'CheckOut' });
export type ScanBody = z.infer<typeof checkOutSchema>;

export const checkInSchema = fields
  .extend({
    roomId: idField.optional(),
    doorCode: qrField.optional().describe('The code on show at the door, in place of roomId.'),
  })
  .meta({ id: 'CheckIn' });
export type CheckInBody = z.infer<typeof checkInSchema>;

/** An expired door code is not refused here: a repeat of a scan that got in must get its first reply. */
export function checkInOf({ roomId, doorCode }: CheckInBody, codes: QrCodes): CheckIn {
  if (doorCode === undefined) {
    if (roomId === undefined)
      throw invalidField(
        'roomId',
        message('room_or_door_code', 'is required, unless doorCode is given'),
      );
    return { direction: 'in', roomId };
  }
  const door = codes.readDoorCode(doorCode);
  if (!door || (roomId ?? door.roomId) !== door.roomId) {
    throw new Problem(403, 'door_code_invalid', "This is not the code of the room's door.");
  }
  return { direction: 'in', roomId: door.roomId, doorCodeExpiresAt: door.expiresAt };
}

/** A student's own token is enough to say who they are. */
export function identityOf(body: ScanBody, caller: Credential, codes: QrCodes): Identity {
  const { identificationMethod: method, identificationValue, studentId } = body;
  // A kiosk that is limited to some methods may not name a student by id alone either.
  if (caller.methods && !caller.methods.includes(method ?? ''))
    throw refusalProblem('method_not_accepted');
  if (method) {
    const value = parseInput(IDENTIFIER_FIELDS[method], identificationValue, 'identificationValue');
    const badge = method === 'QR_CODE' ? codes.readBadge(value) : undefined;
    return { method, value, studentId, badge };
  }
  const id = studentId ?? caller.studentId;
  if (id && identificationValue === undefined) return { method: null, value: id };
  throw invalidField(
    'identificationMethod',
    message('method_or_student_id', 'is required, unless studentId is given alone'),
  );
}

export function idempotencyKeyOf(body: ScanBody, header: unknown): string | undefined {
  if (header === undefined) return body.idempotencyKey;
  const key = parseInput(keyField, header, 'Idempotency-Key');
  if ((body.idempotencyKey ?? key) === key) return key;
  throw invalidField(
    'idempotencyKey',
    message('key_differs', 'differs from the Idempotency-Key header'),
  );
}
