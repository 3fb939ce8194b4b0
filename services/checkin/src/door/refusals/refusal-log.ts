import type { NewEvent } from '@catraca/events';
import { isoTime, newId, type Credential } from '@catraca/platform';
import { NO_GUESS } from './guesses.js';
import type { RefusedScan } from './refused-scan.entity.js';

type Essentials = 'reason' | 'direction' | 'method' | 'offline' | 'roomId' | 'refusedAt';

export function refusedScan(
  caller: Credential,
  fields: Pick<RefusedScan, Essentials> & Partial<RefusedScan>,
): RefusedScan {
  const ofUpload = { scannedAt: null, detail: null, detailMessage: null, scanDigest: null };
  return {
    id: newId(),
    credentialId: caller.id,
    studentId: null,
    ...NO_GUESS,
    ...ofUpload,
    ...fields,
  };
}

/** Only a live check-in that was refused has an event. */
export function refusalEvents(refusals: RefusedScan[]): NewEvent[] {
  return refusals
    .filter(({ direction, offline }) => direction === 'in' && !offline)
    .map(({ id, roomId, reason, refusedAt }) => ({
      type: 'CheckInRefused',
      subject: id,
      time: refusedAt,
      data: { refusalId: id, roomId, reason, refusedAt: isoTime(refusedAt) },
    }));
}
