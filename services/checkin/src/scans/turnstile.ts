import { isoTime, newId, type Settings, type Trace } from '@catraca/platform';
import { isOtherRoom, isOtherStudent } from '../access/scope.js';
import { guesserOf, isWrongGuess } from '../refusals/guesses.js';
import { refusedScan } from '../refusals/refusal-log.js';
import type { RefusedScan } from '../refusals/refused-scan.entity.js';
import { admitsAt } from '../rooms/room-history.js';
import { closed, dueIn, lapseOf, type Ending } from '../visits/lifecycle.js';
import { countSeat } from '../visits/store-revisions.js';
import type { Visit } from '../visits/visit.entity.js';
import { isBadgeRevoked } from './identify.js';
import { newFact, type Fact, type Receipt } from './scan.entities.js';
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
  type Venue,
} from './scan.js';

/** What a batch of scans concerns, read under the locks of its students and rooms. */
export interface Scene {
  now: number;
  /** Who each scan turned out to be; no entry if nobody. */
  studentIds: Map<Scan, string>;
  /** Scans that have to be identified again. */
  unconfirmed: Set<Scan>;
  /** Those that could be locked. */
  students: Map<string, Entrant>;
  rooms: Map<string, Venue>;
  /** By student id. Also the overdue visits of others, where their seats may be needed. */
  openVisits: Map<string | null, Visit>;
  receipts: Map<string, Receipt>;
  /** The last minute's wrong guesses, by `guesserOf`. */
  guesses: Map<string, number>;
  /** Ids of rooms that exist but could not be locked. */
  contendedRooms: Set<string>;
  /** Ids of rooms with an overdue visit whose student another transaction holds. */
  clearingRooms: Set<string>;
}

export interface Changes {
  /** Each state that a visit went through, in order. */
  visits: Visit[];
  rooms: Set<Venue>;
  facts: Fact[];
  receipts: Receipt[];
  repeated: Set<Receipt>;
  refusals: RefusedScan[];
  /** Of the scan that caused each of those, since a batch serves many requests. */
  traces: Map<Visit | RefusedScan, string>;
}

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

/** The rules of the door, with no I/O. Each decision sees the scene as the earlier ones left it. */
export class Turnstile {
  readonly changes: Changes = {
    visits: [],
    rooms: new Set(),
    facts: [],
    receipts: [],
    repeated: new Set(),
    refusals: [],
    traces: new Map(),
  };
  /** Of the scan being decided. */
  private trace: Trace;

  constructor(
    private readonly scene: Scene,
    private readonly limits: Pick<Settings, 'maxStayMs' | 'guessesPerMinute'>,
  ) {
    for (const visit of scene.openVisits.values()) {
      const lapse = lapseOf(visit, scene.now);
      if (lapse && scene.rooms.has(visit.roomId)) this.close(visit, lapse);
    }
  }

  decide(scan: Scan): Decision {
    this.trace = scan.trace;
    const { key } = scan;
    const { receipts, unconfirmed, guesses, now } = this.scene;
    const receipt = key && receipts.get(key.id);
    if (receipt) return this.decideAgain(scan, key, receipt);

    const guesser = guesserOf(scan);
    const wrongGuesses = guesses.get(guesser ?? '') ?? 0;
    // Right guesses too, or the refusal would tell them apart. Unlogged, or a flood would fill the log.
    if (wrongGuesses >= this.limits.guessesPerMinute) return refused('too_many_guesses');
    if (unconfirmed.has(scan)) return { kind: 'contended' };

    const decision = this.decideAnew(scan);
    if (decision.kind === 'refused') {
      const isGuess = guesser !== undefined && isWrongGuess(decision.reason);
      if (isGuess) guesses.set(guesser, wrongGuesses + 1);
      this.logRefusal(scan, decision.reason, isGuess ? guesser : null);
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
    const { studentIds, students, openVisits, contendedRooms } = this.scene;
    const studentId = studentIds.get(scan);
    // Before "not found", so that a student cannot learn which identifiers exist.
    if (isOtherStudent(scan.caller, studentId)) return refused('forbidden');
    if (!studentId) return refused('student_not_found');
    if ((scan.identity.studentId ?? studentId) !== studentId) return refused('identity_mismatch');

    const student = students.get(studentId);
    const open = openVisits.get(studentId);
    if (!student || (open && contendedRooms.has(open.roomId))) return { kind: 'contended' };
    if (isBadgeRevoked(scan.identity, student)) return refused('badge_revoked');
    if (scan.direction === 'in') return this.checkIn(scan, student, open);

    // Also when it is refused: the way in may be on a kiosk that has yet to upload.
    const at = this.record(scan, student, open);
    if (!open || isOtherRoom(scan.caller, open.roomId)) return refused('not_checked_in');
    const visit = this.close(open, { at, by: 'checkout' });
    return { kind: 'left', reply: replyAbout(visit, student, 200, 'Checked out.') };
  }

  private checkIn(scan: Scan & Entry, student: Entrant, open: Visit | undefined): Decision {
    const { rooms, contendedRooms, clearingRooms, now } = this.scene;
    if (contendedRooms.has(scan.roomId)) return { kind: 'contended' };
    const room = rooms.get(scan.roomId);
    if (!room) return refused('room_not_found');
    if (scan.doorCodeExpiresAt === undefined) {
      if (room.doorCodeRequired && scan.caller.role === 'student')
        return refused('door_code_required');
    } else if (scan.doorCodeExpiresAt <= now) return refused('door_code_expired');
    if (!student.active) return refused('student_inactive');
    if (open?.roomId === room.id) {
      this.record(scan, student, open);
      return {
        kind: 'repeated',
        reply: replyAbout(open, student, 200, 'Already checked in here.'),
      };
    }
    if (!admitsAt(room, now)) return refused('room_closed');
    if (room.occupancy >= room.capacity) {
      return clearingRooms.has(room.id) ? { kind: 'contended' } : refused('capacity_exceeded');
    }

    const at = this.record(scan, student, open);
    if (open) this.close(open, { at, by: 'move' });
    const message = open ? 'Checked in, and out of the previous room.' : 'Checked in.';
    return {
      kind: 'entered',
      reply: replyAbout(this.open(student, room, at), student, 201, message),
      room,
    };
  }

  private open(student: Entrant, room: Venue, checkedInAt: number): Visit {
    const { dueAt, stayUntil } = dueIn(room, checkedInAt, checkedInAt + this.limits.maxStayMs);
    const visit: Visit = {
      id: newId(),
      studentId: student.id,
      roomId: room.id,
      checkedInAt,
      checkedOutAt: null,
      closedBy: null,
      flags: [],
      voided: false,
      dueAt,
      stayUntil,
      openStudentId: student.id,
      eventTime: this.scene.now,
      version: 1,
    };
    this.scene.openVisits.set(student.id, visit);
    return this.count(visit, 1);
  }

  private close(open: Visit, ending: Ending): Visit {
    this.scene.openVisits.delete(open.openStudentId);
    return this.count(closed(open, ending, this.scene.now), -1);
  }

  private count(visit: Visit, seats: 1 | -1): Visit {
    this.changes.rooms.add(countSeat(this.scene.rooms, visit, seats));
    this.changes.visits.push(visit);
    if (this.trace) this.changes.traces.set(visit, this.trace);
    return visit;
  }

  /** Returns the scan's time, which is never before the open visit's start. */
  private record(scan: Scan, student: Entrant, open: Visit | undefined): number {
    const scannedAt = Math.max(this.scene.now, open?.checkedInAt ?? 0);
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

  private logRefusal(scan: Scan, reason: Refusal, guesser: string | null): void {
    const { studentIds, rooms, contendedRooms, now } = this.scene;
    const door = doorOf(scan) ?? '';
    const roomId = rooms.has(door) || contendedRooms.has(door) ? door : null;
    const studentId = scan.caller.studentId ?? studentIds.get(scan) ?? null;
    const fields = { reason, roomId, studentId, guesser, offline: false, refusedAt: now };
    const refusal = refusedScan(scan, fields);
    this.changes.refusals.push(refusal);
    if (this.trace) this.changes.traces.set(refusal, this.trace);
  }
}
