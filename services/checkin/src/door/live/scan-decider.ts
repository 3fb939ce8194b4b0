import { isoTime, type Settings } from '@catraca/platform';
import { isOtherStudent } from '../../campus/scope.js';
import { isBadgeRevoked } from '../../campus/students/identify.js';
import { lastSeenAt, leadsOutOf, mayBeInside } from '../../campus/visits/ends.js';
import { automaticEndOf } from '../../campus/visits/lifecycle.js';
import type { Visit } from '../../campus/visits/visit.entity.js';
import { guesserOf, isWrongGuess, NO_GUESS, type Digest, type Guess } from '../refusals/guesses.js';
import { refusedScan } from '../refusals/refusal-log.js';
import { judgeEntry, type Person } from '../rule.js';
import { newFact, type Receipt } from '../scan.entities.js';
import {
  doorOf,
  type CheckIn,
  type Decision,
  type Key,
  type Outcome,
  type Refusal,
  type Reply,
  type Scan,
  type StudentAtDoor,
} from '../scan.js';
import { Ledger, type Changes } from './batch-changes.js';
import { isContended, type Snapshot } from './snapshot.js';

const refused = (reason: Refusal): Outcome => ({ kind: 'refused', reason });

export function repeat(key: Key, receipt: Pick<Receipt, 'fingerprint' | 'reply'>): Outcome {
  if (receipt.fingerprint !== key.fingerprint) return refused('idempotency_key_reused');
  return { kind: 'repeated', reply: receipt.reply };
}

function replyAbout(
  visit: Visit,
  student: StudentAtDoor,
  status: Reply['status'],
  message: string,
): Reply {
  return {
    status,
    body: {
      success: true,
      message,
      checkInId: visit.id,
      timestamp: isoTime(visit.checkedOutAt ?? visit.checkedInAt),
      room: { id: visit.roomId },
      student: { id: student.id },
    },
  };
}

function doorCodeOf(
  { doorCodeExpiresAt, caller }: Scan & CheckIn,
  now: number,
): Person['doorCode'] {
  if (doorCodeExpiresAt !== undefined) return doorCodeExpiresAt > now ? 'valid' : 'expired';
  return caller.role === 'student' ? 'missing' : 'waived';
}

/**
 * Takes a batch of live scans past repeats, guesses and locks to the door's rule, with no I/O. Each
 * decision sees the snapshot as the earlier ones left it.
 */
export class ScanDecider {
  readonly changes: Changes;
  private readonly ledger: Ledger;

  constructor(
    private readonly snapshot: Snapshot,
    private readonly limits: Pick<Settings, 'maxStayMs' | 'guessesPerMinute'>,
    private readonly digest: Digest,
  ) {
    this.ledger = new Ledger(snapshot, limits.maxStayMs);
    this.changes = this.ledger.changes;
    for (const visit of snapshot.openVisits.values()) {
      const ending = automaticEndOf(visit, snapshot.now);
      if (ending && snapshot.rooms.has(visit.roomId)) this.ledger.close(visit, ending);
    }
  }

  decide(scan: Scan): Decision {
    this.ledger.trace = scan.trace;
    const { key } = scan;
    const { receipts, unconfirmed, guesses, now } = this.snapshot;
    const receipt = key && receipts.get(key.id);
    if (receipt) return this.decideAgain(scan, key, receipt);

    const guesser = guesserOf(scan);
    const isStopped = guesser && guesses.countOf(guesser) >= this.limits.guessesPerMinute;
    // Right guesses too, or the refusal would tell them apart. Unlogged, or a flood would fill the log.
    if (isStopped && !this.mayBeLeaving(scan)) return refused('too_many_guesses');
    if (unconfirmed.has(scan)) return { kind: 'contended' };

    const decision = this.decideAnew(scan);
    if (decision.kind === 'refused') {
      const isGuess = guesser !== undefined && isWrongGuess(decision.reason);
      const guess = isGuess ? guesses.note(guesser, scan.identity, this.digest) : NO_GUESS;
      this.logRefusal(scan, decision.reason, guess);
    } else if (decision.kind !== 'contended' && key) {
      const kept = {
        id: key.id,
        fingerprint: key.fingerprint,
        reply: decision.reply,
        createdAt: now,
      };
      receipts.set(key.id, kept);
      this.changes.receipts.push(kept);
    }
    return decision;
  }

  /** Whether it is the way out of someone who is in that room, or locks keep that from being known yet. */
  private mayBeLeaving(scan: Scan): boolean {
    const { studentIds, students, unconfirmed } = this.snapshot;
    const studentId = studentIds.get(scan);
    if (scan.direction === 'in' || !studentId) return false;
    if (unconfirmed.has(scan) || !students.has(studentId)) return true;
    const isThem = (scan.identity.studentId ?? studentId) === studentId;
    return isThem && this.visitEndedBy(scan, studentId) !== undefined;
  }

  private visitEndedBy(checkOut: Scan, studentId: string): Visit | undefined {
    const { openVisits, endedVisits, now } = this.snapshot;
    const open = openVisits.get(studentId);
    const latest = open ?? endedVisits.get(studentId);
    const isThere =
      latest && leadsOutOf(doorOf(checkOut), latest) && (open ?? mayBeInside(latest, now));
    return isThere ? latest : undefined;
  }

  private decideAgain(scan: Scan, key: Key, receipt: Receipt): Decision {
    const outcome = repeat(key, receipt);
    if (outcome.kind === 'refused') return outcome;
    // Whoever holds the student may hold their receipt, which is about to be renewed.
    const studentId = this.snapshot.studentIds.get(scan);
    if (studentId && !this.snapshot.students.has(studentId)) return { kind: 'contended' };
    this.changes.repeated.add(receipt);
    return outcome;
  }

  private decideAnew(scan: Scan): Decision {
    const { studentIds, students } = this.snapshot;
    const studentId = studentIds.get(scan);
    // Before "not found", so that a student cannot learn which identifiers exist.
    if (isOtherStudent(scan.caller, studentId)) return refused('forbidden');
    if (!studentId) return refused('student_not_found');
    if ((scan.identity.studentId ?? studentId) !== studentId) return refused('identity_mismatch');

    const student = students.get(studentId);
    if (!student || isContended(this.snapshot, scan, studentId)) return { kind: 'contended' };
    return scan.direction === 'in' ? this.checkIn(scan, student) : this.checkOut(scan, student);
  }

  private checkIn(scan: Scan & CheckIn, student: StudentAtDoor): Decision {
    const { ledger, snapshot } = this;
    const room = snapshot.rooms.get(scan.roomId);
    if (!room) return refused('room_not_found');
    const open = snapshot.openVisits.get(student.id);
    const isInside = open?.roomId === room.id;
    const {
      refusals: [refusal],
      displaced,
    } = judgeEntry({
      at: snapshot.now,
      person: {
        active: student.active,
        badgeRevoked: isBadgeRevoked(scan.identity, student),
        doorCode: doorCodeOf(scan, snapshot.now),
        isInside,
      },
      room,
      seats: { taken: room.occupancy, holders: ledger.occupantsOf(room) },
    });
    if (refusal) return refused(refusal);

    const at = this.record(scan, student, open);
    if (isInside) {
      ledger.renew(open, room, at);
      return {
        kind: 'repeated',
        reply: replyAbout(open, student, 200, 'Already checked in here.'),
      };
    }
    for (const occupant of displaced) ledger.displace(occupant, at);
    if (open) ledger.close(open, { at, by: 'move' });
    const message = open ? 'Checked in, and out of the previous room.' : 'Checked in.';
    const visit = ledger.open(student.id, room, at);
    return { kind: 'entered', reply: replyAbout(visit, student, 201, message), room };
  }

  private checkOut(scan: Scan, student: StudentAtDoor): Decision {
    if (isBadgeRevoked(scan.identity, student)) return refused('badge_revoked');
    const open = this.snapshot.openVisits.get(student.id);
    const latest = open ?? this.snapshot.endedVisits.get(student.id);
    // Also when it is refused: the way in may be on a kiosk that has yet to upload.
    const at = this.record(scan, student, latest);
    const ending = this.visitEndedBy(scan, student.id);
    if (!ending) return refused('not_checked_in');
    const visit = open
      ? this.ledger.close(open, { at, by: 'checkout' })
      : this.ledger.checkOutLate(ending, at);
    return { kind: 'left', reply: replyAbout(visit, student, 200, 'Checked out.') };
  }

  /** Returns the scan's time, which is never before the student's last scan into `latest`. */
  private record(scan: Scan, student: StudentAtDoor, latest: Visit | undefined): number {
    const scannedAt = Math.max(this.snapshot.now, latest ? lastSeenAt(latest) : 0);
    this.changes.facts.push(
      newFact({
        studentId: student.id,
        roomId: doorOf(scan),
        direction: scan.direction,
        source: 'live',
        method: scan.identity.method,
        credentialId: scan.caller.id,
        receiptId: scan.key?.id ?? null,
        scannedAt,
      }),
    );
    return scannedAt;
  }

  private logRefusal(scan: Scan, reason: Refusal, guess: Guess): void {
    const { studentIds, rooms, contendedRooms, now } = this.snapshot;
    const door = doorOf(scan) ?? '';
    const roomId = rooms.has(door) || contendedRooms.has(door) ? door : null;
    const studentId = scan.caller.studentId ?? studentIds.get(scan) ?? null;
    const fields = { reason, roomId, studentId, ...guess, offline: false, refusedAt: now };
    this.ledger.logRefusal(refusedScan(scan, fields));
  }
}
