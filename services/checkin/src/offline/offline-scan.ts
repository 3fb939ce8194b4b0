import { VISIT_FLAGS } from '@catraca/events';
import type { Problem } from '@catraca/platform';
import { judgeEntry, type Person } from '../door/rule.js';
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
  /** Of all its fields, to know it again if it is rejected. */
  digest: string;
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

const isFlag = (reason: string): reason is Flag => VISIT_FLAGS.some((flag) => flag === reason);

/** It is flagged with what the door's rule refuses it for. A lack of seats shows later, in the replay. */
export function factOf(scan: OfflineScan, student: Student, { history, now }: Past): Fact {
  const { roomId, direction, identity, caller, key } = scan;
  const scannedAt = Math.min(scan.scannedAt, now);
  const room = direction === 'in' ? history.at(roomId ?? '', scannedAt) : undefined;
  const badgeRevoked = isBadgeRevoked(identity, student);
  const person: Person = {
    active: student.active,
    badgeRevoked,
    doorCode: 'waived',
    isInside: false,
  };
  const verdict =
    room && judgeEntry({ at: scannedAt, person, room, seats: { taken: 0, holders: [] } });
  const refusals: string[] = verdict?.refusals ?? (badgeRevoked ? ['badge_revoked'] : []);
  const flags: Flag[] = ['offline', ...refusals.filter(isFlag)];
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
