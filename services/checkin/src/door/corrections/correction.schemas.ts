import { isoTime, timeField, type Session } from '@catraca/platform';
import { z } from 'zod';
import { namesOfCredentials } from '../../audit/actor-names.js';
import { visitStateSchema } from '../../campus/visits/visit.schemas.js';
import type { Correction } from '../scan.entities.js';

export const correctionSchema = z
  .object({
    id: z.string(),
    visitId: z.string(),
    studentId: z.string().nullable(),
    reason: z.string().nullable(),
    credentialId: z.string().describe('The id of the token that was used.'),
    author: z.string().nullable().describe("The user's or the token's name."),
    before: visitStateSchema.nullable(),
    after: visitStateSchema,
    correctedAt: timeField,
  })
  .meta({ id: 'Correction' });
export type CorrectionView = z.infer<typeof correctionSchema>;

/** An earlier release stored no author, who is then named by their token. */
export async function presentCorrections(
  session: Session,
  rows: Correction[],
): Promise<CorrectionView[]> {
  const unnamed = rows.flatMap(({ author, credentialId }) => (author ? [] : credentialId));
  const names = await namesOfCredentials(session, unnamed);
  return rows.map((row) => ({
    ...row,
    author: row.author ?? names.get(row.credentialId) ?? null,
    correctedAt: isoTime(row.correctedAt),
  }));
}
