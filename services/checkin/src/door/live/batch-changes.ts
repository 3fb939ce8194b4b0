import { newId, type Trace } from '@catraca/platform';
import { afterLastScan, lastSeenAt } from '../../campus/visits/ends.js';
import { closed, dueIn, type Ending } from '../../campus/visits/lifecycle.js';
import type { Visit } from '../../campus/visits/visit.entity.js';
import type { RefusedScan } from '../refusals/refused-scan.entity.js';
import type { SeatHolder } from '../rule.js';
import { displacement, type Fact, type Receipt } from '../scan.entities.js';
import type { RoomAtDoor } from '../scan.js';
import { countSeat } from '../store-revisions.js';
import type { Snapshot } from './snapshot.js';

export interface Changes {
  /** Each version that a visit went through, in order. */
  visits: Visit[];
  /** Those of them that revise an end which was announced already. */
  lateCheckOuts: Set<Visit>;
  /** They keep their version, and have no event. */
  renewals: Visit[];
  rooms: Set<RoomAtDoor>;
  facts: Fact[];
  receipts: Receipt[];
  repeated: Set<Receipt>;
  refusals: RefusedScan[];
  /** Of the scan that caused each of those, since a batch serves many requests. */
  traces: Map<Visit | RefusedScan, string>;
}

export interface Occupant extends SeatHolder {
  visit: Visit;
}

/** Carries out a batch's decisions in its snapshot, and keeps what has to be stored. */
export class Ledger {
  readonly changes: Changes = {
    visits: [],
    lateCheckOuts: new Set(),
    renewals: [],
    rooms: new Set(),
    facts: [],
    receipts: [],
    repeated: new Set(),
    refusals: [],
    traces: new Map(),
  };
  /** Of the scan being decided. */
  trace: Trace;

  constructor(
    private readonly snapshot: Snapshot,
    private readonly maxStayMs: number,
  ) {}

  /** Only those that the snapshot holds, which include all who could have to give way. */
  *occupantsOf(room: RoomAtDoor): Iterable<Occupant> {
    for (const [studentId, visit] of this.snapshot.openVisits) {
      if (studentId && visit.roomId === room.id)
        yield { studentId, lastSeenAt: lastSeenAt(visit), visit };
    }
  }

  open(studentId: string, room: RoomAtDoor, checkedInAt: number): Visit {
    const { dueAt, stayUntil } = dueIn(room, checkedInAt, checkedInAt + this.maxStayMs);
    const visit: Visit = {
      id: newId(),
      studentId,
      roomId: room.id,
      checkedInAt,
      renewedAt: null,
      checkedOutAt: null,
      closedBy: null,
      flags: [],
      voided: false,
      dueAt,
      stayUntil,
      openStudentId: studentId,
      eventTime: this.snapshot.now,
      version: 1,
    };
    this.snapshot.openVisits.set(studentId, visit);
    this.changes.rooms.add(countSeat(this.snapshot.rooms, visit, 1));
    return this.keep(visit);
  }

  renew(open: Visit, room: RoomAtDoor, renewedAt: number): void {
    if (renewedAt <= lastSeenAt(open)) return;
    const seen = { ...open, renewedAt };
    const visit = { ...seen, ...dueIn(room, renewedAt, afterLastScan(seen, this.maxStayMs)) };
    this.snapshot.openVisits.set(open.openStudentId, visit);
    this.changes.renewals.push(visit);
  }

  close(open: Visit, ending: Ending): Visit {
    const visit = closed(open, ending, this.snapshot.now);
    this.snapshot.openVisits.delete(open.openStudentId);
    this.snapshot.endedVisits.set(open.openStudentId, visit);
    this.changes.rooms.add(countSeat(this.snapshot.rooms, visit, -1));
    return this.keep(visit);
  }

  displace({ studentId, visit }: Occupant, at: number): void {
    this.changes.facts.push(displacement(studentId, visit.roomId, at, 'live'));
    this.close(visit, { at, by: 'displaced' });
  }

  /** Its seat was freed when it closed by itself, so no counter changes. */
  checkOutLate(ended: Visit, at: number): Visit {
    const visit = closed(ended, { at, by: 'checkout' }, this.snapshot.now);
    this.snapshot.endedVisits.set(visit.studentId, visit);
    this.changes.lateCheckOuts.add(visit);
    return this.keep(visit);
  }

  logRefusal(refusal: RefusedScan): void {
    this.changes.refusals.push(refusal);
    if (this.trace) this.changes.traces.set(refusal, this.trace);
  }

  private keep(visit: Visit): Visit {
    this.changes.visits.push(visit);
    if (this.trace) this.changes.traces.set(visit, this.trace);
    return visit;
  }
}
