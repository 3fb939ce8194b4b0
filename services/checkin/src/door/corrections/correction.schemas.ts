import { idField, isoTime, pageQuerySchema, textField, timeField } from '@catraca/platform';
import { z } from 'zod';
import { momentField, visitStateSchema } from '../../campus/visits/visit.schemas.js';
import type { Correction } from './correction.entity.js';

export const reasonSchema = z.strictObject({ reason: textField(500) }).meta({ id: 'VoidVisit' });
export type Reason = z.infer<typeof reasonSchema>;

const fields = z.strictObject({
  roomId: idField,
  checkedInAt: momentField,
  checkedOutAt: momentField
    .nullable()
    .describe('Null leaves the end to later scans, or to the clock.')
    .optional(),
});
export type VisitFields = z.infer<typeof fields>;

export const newVisitSchema = fields
  .extend({ studentId: idField, ...reasonSchema.shape })
  .meta({ id: 'NewVisit' });
export type NewVisit = z.infer<typeof newVisitSchema>;

export const visitChangesSchema = fields
  .partial()
  .extend(reasonSchema.shape)
  .meta({ id: 'VisitChanges' });
export type VisitChanges = z.infer<typeof visitChangesSchema>;

export const correctionQuerySchema = pageQuerySchema.extend({
  visitId: idField.optional(),
  studentId: idField.optional(),
});
export type CorrectionQuery = z.infer<typeof correctionQuerySchema>;

export const correctionSchema = z
  .object({
    id: z.string(),
    visitId: z.string(),
    studentId: z.string().nullable(),
    reason: z.string().nullable(),
    credentialId: z.string().describe('The id of the token that was used.'),
    before: visitStateSchema.nullable(),
    after: visitStateSchema,
    correctedAt: timeField,
  })
  .meta({ id: 'Correction' });
export type CorrectionView = z.infer<typeof correctionSchema>;

export function presentCorrection(row: Correction): CorrectionView {
  return { ...row, correctedAt: isoTime(row.correctedAt) };
}
