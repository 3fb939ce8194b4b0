import { isoTime, type Settings } from '@catraca/platform';
import { isOtherStudent } from '../access/scope.js';
import { lastSeenAt, leadsOutOf, mayBeInside } from '../door/ends.js';
import { judgeEntry, type Person } from '../door/rule.js';
import { guesserOf, isWrongGuess, NO_GUESS, type Digest, type Guess } from '../refusals/guesses.js';
import { refusedScan } from '../refusals/refusal-log.js';
import { lapseOf } from '../visits/lifecycle.js';
import type { Visit } from '../visits/visit.entity.js';
import { isBadgeRevoked } from './identify.js';
import { Ledger, type Changes } from './ledger.js';
import { newFact, type Receipt } from './scan.entities.js';
import {
  doorOf,
  type Decision,
  type Entrant,
  type Entry,
  type Key,
  type Outcome,
  type Refusal,
  type Reply,
  type Scan,
} from './scan.js';
import { isContended, type Scene } from './scene.js';

const refused = (reason: Refusal): Outcome => ({ kind: 'refused', reason });

export function repeat(key: Key, receipt: Pick<Receipt, 'fingerprint' | 'reply'>): Outcome {
  if (receipt.fingerprint !== key.fingerprint) return refused('idempotency_key_reused');
  return { kind: 'repeated', reply: receipt.reply };
}

function replyAbout(
  visit: Visit,
  student: Entrant,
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

function doorCodeOf({ doorCodeExpiresAt, caller }: Scan & Entry, now: number): Person['doorCode'] {
  if (doorCodeExpiresAt !== undefined) return doorCodeExpiresAt > now ? 'valid' : 'expired';
  return caller.role === 'student' ? 'missing' : 'waived';
}

/**
 * Takes a batch of live scans past repeats, guesses and locks to the door's rule, with no I/O. Each
 * decision sees the scene as the earlier ones left it.
 */
export class Turnstile {
  readonly changes: Changes;
  private readonly ledger: Ledger;

  constructor(
    private readonly scene: Scene,
    private readonly limits: Pick<Settings, 'maxStayMs' | 'guessesPerMinute'>,
    private readonly digest: Digest,
  ) {
    this.ledger = new Ledger(scene, limits.maxStayMs);
    this.changes = this.ledger.changes;
    for (const visit of scene.openVisits.values()) {
      const lapse = lapseOf(visit, scene.now);
      if (lapse && scene.rooms.has(visit.roomId)) this.ledger.close(visit, lapse);
    }
  }

  decide(scan: Scan): Decision {
    this.ledger.trace = scan.trace;
    const { key } = scan;
    const { receipts, unconfirmed, guesses, now } = this.scene;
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
    const { studentIds, students, unconfirmed } = this.scene;
    const studentId = studentIds.get(scan);
    if (scan.direction === 'in' || !studentId) return false;
    if (unconfirmed.has(scan) || !students.has(studentId)) return true;
    const isThem = (scan.identity.studentId ?? studentId) === studentId;
    return isThem && this.visitEndedBy(scan, studentId) !== undefined;
  }

  private visitEndedBy(checkOut: Scan, studentId: string): Visit | undefined {
    const { openVisits, endedVisits, now } = this.scene;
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
    const studentId = this.scene.studentIds.get(scan);
    if (studentId && !this.scene.students.has(studentId)) return { kind: 'contended' };
    this.changes.repeated.add(receipt);
    return outcome;
  }

  private decideAnew(scan: Scan): Decision {
    const { studentIds, students } = this.scene;
    const studentId = studentIds.get(scan);
    // Before "not found", so that a student cannot learn which identifiers exist.
    if (isOtherStudent(scan.caller, studentId)) return refused('forbidden');
    if (!studentId) return refused('student_not_found');
    if ((scan.identity.studentId ?? studentId) !== studentId) return refused('identity_mismatch');

    const student = students.get(studentId);
    if (!student || isContended(this.scene, scan, studentId)) return { kind: 'contended' };
    return scan.direction === 'in' ? this.checkIn(scan, student) : this.checkOut(scan, student);
  }

  private checkIn(scan: Scan & Entry, student: Entrant): Decision {
    const { ledger, scene } = this;
    const room = scene.rooms.get(scan.roomId);
    if (!room) return refused('room_not_found');
    const open = scene.openVisits.get(student.id);
    const isInside = open?.roomId === room.id;
    const {
      refusals: [refusal],
      displaced,
    } = judgeEntry({
      at: scene.now,
      person: {
        active: student.active,
        badgeRevoked: isBadgeRevoked(scan.identity, student),
        doorCode: doorCodeOf(scan, scene.now),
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

  private checkOut(scan: Scan, student: Entrant): Decision {
    if (isBadgeRevoked(scan.identity, student)) return refused('badge_revoked');
    const open = this.scene.openVisits.get(student.id);
    const latest = open ?? this.scene.endedVisits.get(student.id);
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
  private record(scan: Scan, student: Entrant, latest: Visit | undefined): number {
    const scannedAt = Math.max(this.scene.now, latest ? lastSeenAt(latest) : 0);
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
    const { studentIds, rooms, contendedRooms, now } = this.scene;
    const door = doorOf(scan) ?? '';
    const roomId = rooms.has(door) || contendedRooms.has(door) ? door : null;
    const studentId = scan.caller.studentId ?? studentIds.get(scan) ?? null;
    const fields = { reason, roomId, studentId, ...guess, offline: false, refusedAt: now };
    this.ledger.logRefusal(refusedScan(scan, fields));
  }
}
