import type { Problem } from '@catraca/platform';
import { admitsAt } from '../rooms/room-history.js';
import { isBadgeRevoked } from '../scans/identify.js';
import { newFact, type Fact } from '../scans/scan.entities.js';
import type { Key, Refusal, Scan } from '../scans/scan.js';
import type { Student } from '../students/student.entity.js';
import { CLOCK_TOLERANCE_MS } from '../timeline/clock.js';
import type { Past } from '../timeline/lock-timelines.js';
import type { Flag } from '../visits/visit.entity.js';
import type { ScanResult } from './offline.schemas.js';

export interface OfflineScan extends Pick<Scan, 'direction' | 'identity' | 'caller'> {
  key: Key;
  roomId: string | null;
  scannedAt: number;
}

export function rejection({ reason, message }: Problem): ScanResult {
  return { success: false, status: 'rejected', reason, message };
}

export function impossibleTime(
  scannedAt: number,
  now: number,
  oldestMs: number,
): Refusal | undefined {
  if (scannedAt > now + CLOCK_TOLERANCE_MS) return 'scan_in_future';
  return scannedAt < now - oldestMs ? 'scan_too_old' : undefined;
}

/** It is flagged with what the live door would have refused it for, except a lack of seats. */
export function factOf(scan: OfflineScan, student: Student, { history, now }: Past): Fact {
  const { roomId, direction, identity, caller, key } = scan;
  const scannedAt = Math.min(scan.scannedAt, now);
  const room = direction === 'in' ? history.at(roomId ?? '', scannedAt) : undefined;
  const flags: Flag[] = ['offline'];
  if (isBadgeRevoked(identity, student)) flags.push('badge_revoked');
  if (room && !admitsAt(room, scannedAt)) flags.push('room_closed');
  if (room && !student.active) flags.push('student_inactive');
  return newFact({
    studentId: student.id,
    roomId,
    direction,
    source: 'offline',
    method: identity.method,
    credentialId: caller.id,
    receiptId: key.id,
    scannedAt,
    flags,
  });
}
