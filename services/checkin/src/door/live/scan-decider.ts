import { worksIn } from '@catraca/events';
import { message, type Message, type Settings } from '@catraca/platform';
import { isOtherStudent } from '../../campus/scope.js';
import { isBadgeRevoked } from '../../campus/students/identify.js';
import {
  automaticEndOf,
  lastSeenAt,
  leadsOutOf,
  mayBeInside,
} from '../../campus/visits/lifecycle.js';
import type { Visit } from '../../campus/visits/visit.entity.js';
import { guesserOf, isWrongGuess, NO_GUESS, type Digest, type Guess } from '../refusals/guesses.js';
import type { Refusal } from '../refusals/refusal-problem.js';
import { refusedScan } from '../refusals/refused-scan.entity.js';
import { judgeEntry, type Person } from '../rule.js';
import { newFact, type Receipt } from '../scan.entities.js';
import {
  doorOf,
  replyBody,
  type CheckIn,
  type Decision,
  type Key,
  type Outcome,
  type Reply,
  type Scan,
  type StudentAtDoor,
} from '../scan.js';
import { NOTHING_TIMETABLED, stampOf } from '../schedule/timetabled.js';
import { BatchChanges } from './batch-changes.js';
import { isContended, type Snapshot } from './snapshot.js';

const refused = (reason: Refusal): Outcome => ({ kind: 'refused', reason });

export function repeatedOutcome(
  key: Key,
  receipt: Pick<Receipt, 'fingerprint' | 'reply'>,
): Outcome {
  if (receipt.fingerprint !== key.fingerprint) return refused('idempotency_key_reused');
  return { kind: 'repeated', reply: receipt.reply };
}

const CHECKED_IN = message('checked_in', 'Checked in.');
const MOVED = message('moved_rooms', 'Checked in, and out of the previous room.');
const STILL_IN = message('already_checked_in', 'Already checked in here.');
const CHECKED_OUT = message('checked_out', 'Checked out.');

function replyAbout(visit: Visit, studentId: string, status: 200 | 201, said: Message): Reply {
  const at = visit.checkedOutAt ?? visit.checkedInAt;
  return { status, body: replyBody(said, at, visit, studentId) };
}

function doorCodeOf(
  { doorCodeExpiresAt, caller }: Scan & CheckIn,
  now: number,
): Person['doorCode'] {
  if (doorCodeExpiresAt !== undefined) return doorCodeExpiresAt > now ? 'valid' : 'expired';
  return caller.role === 'student' ? 'missing' : 'waived';
}

/**
 * Decides a batch of live scans in memory: it deals with repeats, guesses and locked rows, and then
 * applies the door's rule. Each decision sees the snapshot as the earlier ones left it.
 */
export class ScanDecider {
  readonly changes: BatchChanges;

  constructor(
    private readonly snapshot: Snapshot,
    private readonly limits: Pick<Settings, 'maxStayMs' | 'guessesPerMinute'>,
    private readonly digest: Digest,
  ) {
    this.changes = new BatchChanges(snapshot, limits.maxStayMs);
    for (const visit of snapshot.openVisits.values()) {
      const ending = automaticEndOf(visit, snapshot.now);
      if (ending && snapshot.rooms.has(visit.roomId)) this.changes.close(visit, ending);
    }
  }

  decide(scan: Scan): Decision {
    this.changes.trace = scan.trace;
    const { key } = scan;
    const { receipts, unconfirmed, guesses, now } = this.snapshot;
    const receipt = key && receipts.get(key.id);
    if (receipt) return this.decideRepeat(scan, key, receipt);

    const outside = scan.caller.buildings && this.keepToBuildings(scan);
    if (outside) return outside;

    const guesser = guesserOf(scan);
    const isStopped = guesser && guesses.countOf(guesser) >= this.limits.guessesPerMinute;
    // Known identifiers are refused too, or the answer would reveal them. A flood of these is not logged.
    if (isStopped && !this.mayBeLeaving(scan)) return refused('too_many_guesses');
    if (unconfirmed.has(scan)) return { kind: 'contended' };

    const decision = this.decideNew(scan);
    if (decision.kind === 'refused') {
      const isGuess = guesser !== undefined && isWrongGuess(decision.reason);
      const guess = isGuess ? guesses.note(guesser, scan.identity, this.digest) : NO_GUESS;
      this.logRefusal(scan, decision.reason, guess);
    } else if ('reply' in decision && key) {
      const { id, fingerprint } = key;
      const kept = { id, fingerprint, reply: decision.reply, createdAt: now };
      receipts.set(key.id, kept);
      this.changes.receipts.push(kept);
    }
    return decision;
  }

  private keepToBuildings({ caller, roomId = '' }: Scan): Decision | undefined {
    const { rooms, contendedRooms } = this.snapshot;
    if (contendedRooms.has(roomId)) return { kind: 'contended' };
    const room = rooms.get(roomId);
    return room && !worksIn(caller, room.building) ? { kind: 'other-building' } : undefined;
  }

  /** Whether it is a check-out by someone who is in that room, or may be one once locks are released. */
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

  private decideRepeat(scan: Scan, key: Key, receipt: Receipt): Decision {
    const outcome = repeatedOutcome(key, receipt);
    if (outcome.kind === 'refused') return outcome;
    // A transaction that holds the student may hold the receipt too, and this batch would write to it.
    const studentId = this.snapshot.studentIds.get(scan);
    if (studentId && !this.snapshot.students.has(studentId)) return { kind: 'contended' };
    this.changes.repeated.add(receipt);
    return outcome;
  }

  private decideNew(scan: Scan): Decision {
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
    const { changes, snapshot } = this;
    const room = snapshot.rooms.get(scan.roomId);
    if (!room) return refused('room_not_found');
    const open = snapshot.openVisits.get(student.id);
    const isInside = open?.roomId === room.id;
    const timetabled = snapshot.timetabled.get(scan) ?? NOTHING_TIMETABLED;
    const { refusals, displaced } = judgeEntry({
      at: snapshot.now,
      person: {
        active: student.active,
        badgeRevoked: isBadgeRevoked(scan.identity, student),
        doorCode: doorCodeOf(scan, snapshot.now),
        isInside,
      },
      room,
      timetabled,
      seats: { taken: room.occupancy, holders: changes.occupantsOf(room) },
    });
    if (refusals[0]) return refused(refusals[0]);

    const at = this.record(scan, student, open);
    if (isInside) {
      changes.renew(open, room, at, timetabled);
      return { kind: 'repeated', reply: replyAbout(open, student.id, 200, STILL_IN) };
    }
    for (const occupant of displaced) changes.displace(occupant, at);
    if (open) changes.close(open, { at, by: 'move' });

    const visit = changes.open(student.id, room, at, timetabled);
    const reply = replyAbout(visit, student.id, 201, open ? MOVED : CHECKED_IN);
    return { kind: 'entered', reply, room };
  }

  private checkOut(scan: Scan, student: StudentAtDoor): Decision {
    if (isBadgeRevoked(scan.identity, student)) return refused('badge_revoked');
    const open = this.snapshot.openVisits.get(student.id);
    if (scan.caller.buildings && !scan.roomId) {
      // Stored with no room, it could later end a visit in any building.
      const room = this.snapshot.rooms.get(open?.roomId ?? '');
      if (!room || !worksIn(scan.caller, room.building)) return refused('not_checked_in');
      return this.checkOut({ ...scan, roomId: room.id }, student);
    }
    const latest = open ?? this.snapshot.endedVisits.get(student.id);
    // Stored even if it is refused: the check-in may be on a kiosk that has yet to upload.
    const at = this.record(scan, student, latest);
    const ending = this.visitEndedBy(scan, student.id);
    if (!ending) return refused('not_checked_in');
    const visit = open
      ? this.changes.close(open, { at, by: 'checkout' })
      : this.changes.checkOutLate(ending, at);
    return { kind: 'left', reply: replyAbout(visit, student.id, 200, CHECKED_OUT) };
  }

  /** Stores the scan and returns its time, which is never before the student's last scan into `latest`. */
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
        ...stampOf(this.snapshot.timetabled.get(scan) ?? NOTHING_TIMETABLED),
      }),
    );
    return scannedAt;
  }

  private logRefusal(scan: Scan, reason: Refusal, guess: Guess): void {
    const { studentIds, rooms, contendedRooms, now } = this.snapshot;
    const door = doorOf(scan) ?? '';
    const roomId = rooms.has(door) || contendedRooms.has(door) ? door : null;
    const studentId = scan.caller.studentId ?? studentIds.get(scan) ?? null;
    const { method } = scan.identity;
    const fields = { reason, direction: scan.direction, method, roomId, studentId, refusedAt: now };
    this.changes.logRefusal(refusedScan(scan.caller, { ...fields, ...guess, offline: false }));
  }
}
