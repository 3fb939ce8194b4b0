import { nextEventTime } from '@catraca/events';
import { isoTime } from '@catraca/platform';
import { v7 as uuid } from 'uuid';
import { isOtherRoom, isOtherStudent } from '../access/scope.js';
import type { Room } from '../rooms/room.entity.js';
import type { Student } from '../students/student.entity.js';
import type { ClosedBy, Visit } from '../visits/visit.entity.js';
import type { Receipt, ScanFact } from './scan.entities.js';
import type { Decision, Key, Outcome, Refusal, Reply, Scan } from './scan.js';

/** What a batch of scans concerns, read under the locks of its students and rooms. */
export interface Scene {
  /** Who each scan turned out to be; no entry if nobody. */
  studentIds: Map<Scan, string>;
  /** Those of them that could be locked. */
  students: Map<string, Student>;
  rooms: Map<string, Room>;
  /** By student id. */
  openVisits: Map<string, Visit>;
  receipts: Map<string, Receipt>;
  /** Ids of rooms that exist but could not be locked. */
  contendedRooms: Set<string>;
}

export interface Changes {
  /** Each state that a visit went through, in order. */
  visits: Visit[];
  rooms: Set<Room>;
  facts: Omit<ScanFact, 'id'>[];
  receipts: Receipt[];
}

const refused = (reason: Refusal): Outcome => ({ kind: 'refused', reason });

export function repeat(key: Key, receipt: Pick<Receipt, 'fingerprint' | 'reply'>): Outcome {
  if (receipt.fingerprint !== key.fingerprint) return refused('idempotency_key_reused');
  return { kind: 'repeated', reply: receipt.reply };
}

function replyAbout(visit: Visit, status: Reply['status'], message: string): Reply {
  return {
    status,
    body: {
      success: true,
      message,
      checkInId: visit.id,
      timestamp: isoTime(visit.checkedOutAt ?? visit.checkedInAt),
      room: { id: visit.roomId },
      student: { id: visit.studentId },
    },
  };
}

/** The rules of the door, with no I/O. Each decision sees the scene as the earlier ones left it. */
export class Turnstile {
  readonly changes: Changes = { visits: [], rooms: new Set(), facts: [], receipts: [] };

  constructor(
    private readonly scene: Scene,
    private readonly now: number,
  ) {}

  decide(scan: Scan): Decision {
    const { key } = scan;
    const receipt = key && this.scene.receipts.get(key.id);
    if (receipt) return repeat(key, receipt);

    const decision = this.decideAnew(scan);
    if ('reply' in decision) this.record(scan, decision.reply);
    return decision;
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
    if (scan.direction === 'in') return this.checkIn(student, scan.roomId, open);

    if (!open || isOtherRoom(scan.caller, open.roomId)) return refused('not_checked_in');
    return { kind: 'left', reply: replyAbout(this.close(open, 'checkout'), 200, 'Checked out.') };
  }

  private checkIn(student: Student, roomId: string, open: Visit | undefined): Decision {
    if (this.scene.contendedRooms.has(roomId)) return { kind: 'contended' };
    const room = this.scene.rooms.get(roomId);
    if (!room) return refused('room_not_found');
    if (!student.active) return refused('student_inactive');
    if (open?.roomId === roomId) {
      return { kind: 'repeated', reply: replyAbout(open, 200, 'Already checked in here.') };
    }
    if (room.occupancy >= room.capacity) return refused('capacity_exceeded');

    const left = open && this.close(open, 'move');
    const visit = this.open(student, room, left?.checkedOutAt ?? this.now);
    const message = left ? 'Checked in, and out of the previous room.' : 'Checked in.';
    return { kind: 'entered', reply: replyAbout(visit, 201, message), room };
  }

  private open(student: Student, room: Room, checkedInAt: number): Visit {
    const visit: Visit = {
      id: uuid(),
      studentId: student.id,
      roomId: room.id,
      checkedInAt,
      checkedOutAt: null,
      closedBy: null,
      openStudentId: student.id,
      eventTime: this.now,
      version: 1,
    };
    this.scene.openVisits.set(student.id, visit);
    this.count(visit, 1);
    return visit;
  }

  private close(open: Visit, closedBy: ClosedBy): Visit {
    const visit: Visit = {
      ...open,
      // The replica that opened it may have a clock that is ahead of this one's.
      checkedOutAt: Math.max(this.now, open.checkedInAt),
      closedBy,
      openStudentId: null,
      eventTime: nextEventTime(open.eventTime, this.now),
      version: open.version + 1,
    };
    this.scene.openVisits.delete(open.studentId);
    this.count(visit, -1);
    return visit;
  }

  private count(visit: Visit, seats: 1 | -1): void {
    const room = this.scene.rooms.get(visit.roomId);
    if (!room) throw new Error(`Visit ${visit.id} is in a room that does not exist.`);
    room.occupancy += seats;
    this.changes.rooms.add(room);
    this.changes.visits.push(visit);
  }

  private record({ direction, identity, caller, key }: Scan, reply: Reply): void {
    this.changes.facts.push({
      studentId: reply.body.student.id,
      roomId: reply.body.room.id,
      direction,
      method: identity.method,
      credentialId: caller.id,
      scannedAt: this.now,
    });
    if (!key) return;
    const receipt = { ...key, reply, createdAt: this.now };
    this.scene.receipts.set(key.id, receipt);
    this.changes.receipts.push(receipt);
  }
}
