import { VISIT_FLAGS } from '@catraca/events';
import type { Problem } from '@catraca/platform';
import { isBadgeRevoked } from '../../campus/students/identify.js';
import type { Student } from '../../campus/students/student.entity.js';
import type { Flag } from '../../campus/visits/visit.entity.js';
import type { Refusal } from '../refusals/refusal-problem.js';
import { judgeEntry, type Person } from '../rule.js';
import { CLOCK_TOLERANCE_MS } from '../scan-times.js';
import { newFact, type Fact } from '../scan.entities.js';
import type { Key, Scan } from '../scan.js';
import { NOTHING_TIMETABLED, stampOf } from '../schedule/timetabled.js';
import type { LockedTimelines } from '../timeline/lock-timelines.js';
import type { PastTimetable } from '../timeline/past-timetable.js';
import type { ScanResult } from './offline.schemas.js';

export interface OfflineScan extends Pick<Scan, 'direction' | 'identity' | 'caller'> {
  key: Key;
  roomId: string | null;
  scannedAt: number;
  /** A hash of all its fields, so that a rejection is logged once however often it is sent. */
  digest: string;
}

export function rejection({ reason, said: { text, ...coded } }: Problem): ScanResult {
  return { success: false, status: 'rejected', reason, message: text, ...coded };
}

export function impossibleTime(
  scannedAt: number,
  now: number,
  oldestMs: number,
): Refusal | undefined {
  if (scannedAt > now + CLOCK_TOLERANCE_MS) return 'scan_in_future';
  return scannedAt < now - oldestMs ? 'scan_too_old' : undefined;
}

export const isFlag = (reason: string): reason is Flag =>
  VISIT_FLAGS.some((flag) => flag === reason);

/** The fact to store, flagged with the door's refusals. Seats are checked later, with all the batch. */
export function factOf(
  scan: OfflineScan,
  student: Student,
  { history, now, keptSeats }: LockedTimelines,
  timetableAt: PastTimetable,
): Fact {
  const { roomId, direction, identity, caller, key } = scan;
  const scannedAt = Math.min(scan.scannedAt, now);
  const room = direction === 'in' ? history.at(roomId ?? '', scannedAt) : undefined;
  const badgeRevoked = isBadgeRevoked(identity, student);
  const { active } = student;
  const person: Person = { active, badgeRevoked, doorCode: 'waived', isInside: false };
  const { kept, ...timetabled } = room ? timetableAt(scan, student.id) : NOTHING_TIMETABLED;
  const seats = { taken: 0, holders: [] };
  const verdict = room && judgeEntry({ at: scannedAt, person, room, timetabled, seats });
  const refusals: string[] = verdict?.refusals ?? (badgeRevoked ? ['badge_revoked'] : []);
  const flags: Flag[] = ['offline', ...refusals.filter(isFlag)];
  const fact = newFact({
    studentId: student.id,
    roomId,
    direction,
    source: 'offline',
    method: identity.method,
    credentialId: caller.id,
    receiptId: key.id,
    scannedAt,
    flags,
    ...stampOf(timetabled),
  });
  if (kept) keptSeats.set(fact, kept);
  return fact;
}
