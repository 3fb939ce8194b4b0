import { VISIT_FLAGS } from '@catraca/events';
import { codeFields, complaint, idField } from '@catraca/platform';
import { z } from 'zod';
import { momentField } from '../../campus/visits/visit.schemas.js';
import { checkOutSchema, keyField } from '../scan.schemas.js';

export const MOST_SCANS_PER_UPLOAD = 1000;

const TOO_MANY = complaint('too_many_scans', `must hold at most ${MOST_SCANS_PER_UPLOAD} scans`, {
  most: MOST_SCANS_PER_UPLOAD,
});

export const offlineScanSchema = checkOutSchema.extend({
  idempotencyKey: keyField,
  direction: z.enum(['in', 'out']),
  scannedAt: momentField,
  roomId: idField.optional().describe("A kiosk's own by default. A check-out needs none."),
});

const described = z.toJSONSchema(offlineScanSchema, { io: 'input', target: 'openapi-3.0' });

/** Each scan is checked on its own, so that a bad one cannot block a kiosk's queue. */
export const uploadSchema = z.strictObject({
  scans: z.array(z.unknown().meta(described as z.GlobalMeta)).max(MOST_SCANS_PER_UPLOAD, TOO_MANY),
});
export type Upload = z.infer<typeof uploadSchema>;

const resultSchema = z.discriminatedUnion('success', [
  z.object({
    success: z.literal(true),
    status: z.enum(['recorded', 'duplicate']),
    checkInId: z.string().nullable().describe('Null for a scan that is part of no visit so far.'),
    flags: z.array(z.enum(VISIT_FLAGS)),
  }),
  z.object({
    success: z.literal(false),
    status: z.literal('rejected'),
    reason: z.string(),
    message: z.string(),
    ...codeFields,
  }),
]);
export type ScanResult = z.infer<typeof resultSchema>;

export const uploadReplySchema = z
  .object({
    results: z
      .array(resultSchema.and(z.object({ idempotencyKey: z.string().nullable() })))
      .describe('In the order of the scans.'),
  })
  .meta({ id: 'UploadReply' });
export type UploadReply = z.infer<typeof uploadReplySchema>;
