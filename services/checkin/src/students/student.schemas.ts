import { isoTime, pageQuerySchema, textField, timeField } from '@catraca/platform';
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
    error: 'must be a CPF of 11 digits, with or without punctuation',
    abort: true,
  });

export const MAX_NAME_LENGTH = 200;
export const nameField = textField(MAX_NAME_LENGTH);

const fields = z.strictObject({
  matricula: matriculaField,
  name: nameField,
  cpf: cpfDigitsField.refine((digits) => cpf.isValid(digits), 'has wrong check digits').nullable(),
  email: textField(254)
    .regex(/^[^\s@]+@[^\s@]+$/, 'must be an email address')
    .nullable(),
  card: cardField.nullable(),
  active: z.boolean(),
});

export const newStudentSchema = fields
  .partial({ cpf: true, email: true, card: true, active: true })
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
    createdAt: timeField,
    updatedAt: timeField,
    version: z.int(),
  })
  .meta({ id: 'Student' });
export type StudentView = z.infer<typeof studentSchema>;

export function presentStudent({ badge, ...student }: Student): StudentView {
  const { createdAt, updatedAt } = student;
  return { ...student, createdAt: isoTime(createdAt), updatedAt: isoTime(updatedAt) };
}
