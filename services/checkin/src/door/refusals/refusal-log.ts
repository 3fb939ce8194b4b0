import type { NewEvent } from '@catraca/events';
import { isoTime, newId } from '@catraca/platform';
import type { Scan } from '../scan.js';
import type { RefusedScan } from './refused-scan.entity.js';

type OfUploads = 'scannedAt' | 'detail' | 'scanDigest';

export function refusedScan(
  { direction, identity, caller }: Pick<Scan, 'direction' | 'identity' | 'caller'>,
  fields: Omit<RefusedScan, 'id' | 'direction' | 'method' | 'credentialId' | OfUploads>,
): RefusedScan {
  const { method } = identity;
  return {
    id: newId(),
    direction,
    method,
    credentialId: caller.id,
    scannedAt: null,
    detail: null,
    scanDigest: null,
    ...fields,
  };
}

/** Only where somebody was turned away at a door. */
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
