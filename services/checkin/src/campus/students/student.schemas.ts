import {
  complaint,
  isoTime,
  pageQuerySchema,
  textField,
  timeField,
  type Credential,
} from '@catraca/platform';
import { cpf } from 'cpf-cnpj-validator';
import { z } from 'zod';
import type { Student } from './student.entity.js';

export const matriculaField = textField(64);
export const cardField = textField(128);
export const cpfDigitsField = z
  .string()
  .max(32)
  .overwrite((text) => text.replace(/[.\-\s]/g, ''))
  .refine((digits) => /^\d{11}$/.test(digits), {
    error: complaint('cpf_malformed', 'must be a CPF of 11 digits, with or without punctuation'),
    abort: true,
  });

export const MAX_NAME_LENGTH = 200;
export const nameField = textField(MAX_NAME_LENGTH);

const fields = z.strictObject({
  matricula: matriculaField,
  name: nameField,
  cpf: cpfDigitsField
    .refine(
      (digits) => cpf.isValid(digits),
      complaint('cpf_check_digits', 'has wrong check digits'),
    )
    .nullable(),
  email: textField(254)
    .regex(/^[^\s@]+@[^\s@]+$/, complaint('email_malformed', 'must be an email address'))
    .nullable(),
  card: cardField.nullable().describe('Compared without case or separators.'),
  active: z.boolean().describe('Sending false suspends the student, until true is sent.'),
  addedByHand: z
    .boolean()
    .describe('Spared by deactivateMissing. True for a student who is created here.'),
});

export const newStudentSchema = fields
  .partial({ cpf: true, email: true, card: true, active: true, addedByHand: true })
  .meta({ id: 'NewStudent' });
export type NewStudent = z.infer<typeof newStudentSchema>;

export const studentChangesSchema = fields.partial().meta({ id: 'StudentChanges' });
export type StudentChanges = z.infer<typeof studentChangesSchema>;

export const studentQuerySchema = pageQuerySchema.extend({ matricula: matriculaField.optional() });
export type StudentQuery = z.infer<typeof studentQuerySchema>;

export const studentSchema = z
  .object({
    id: z.string(),
    ...fields.shape,
    cpf: fields.shape.cpf.describe(
      'Masked, as ***.***.789-**, for all but administrators and the student.',
    ),
    suspendedAt: timeField
      .nullable()
      .describe('While it is set, no import or roster activates them.'),
    suspensionPresumed: z
      .boolean()
      .describe('They were inactive before Catraca recorded who had deactivated a student.'),
    removedCards: z
      .array(z.object({ card: z.string(), removedAt: timeField }))
      .describe('No import gives one of these to any student.'),
    createdAt: timeField,
    updatedAt: timeField,
    version: z.int(),
  })
  .meta({ id: 'Student' });
export type StudentView = z.infer<typeof studentSchema>;

export const sharedCardSchema = z
  .object({ students: z.array(studentSchema) })
  .meta({ id: 'SharedCard' });
export type SharedCardView = z.infer<typeof sharedCardSchema>;

export function seesCpf(caller: Credential, studentId: string): boolean {
  if (caller.withheld?.includes('personal_data')) return false;
  return caller.role === 'admin' || caller.studentId === studentId;
}

/** Three digits tell namesakes apart. With the usual six, 1,000 look-ups would find the rest. */
const masked = (digits: string): string => `***.***.${digits.slice(6, 9)}-**`;

export function presentStudent(student: Student, caller: Credential): StudentView {
  const { badge, cardKey, cardRank, decidedAt, removedCards, ...shown } = student;
  return {
    ...shown,
    cpf: student.cpf && !seesCpf(caller, student.id) ? masked(student.cpf) : student.cpf,
    suspendedAt: isoTime(student.suspendedAt),
    removedCards: (removedCards ?? []).map((it) => ({ ...it, removedAt: isoTime(it.removedAt) })),
    createdAt: isoTime(student.createdAt),
    updatedAt: isoTime(student.updatedAt),
  };
}
