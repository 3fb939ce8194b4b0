import { newId, type Trace } from '@catraca/platform';
import { afterLastScan, lastSeenAt } from '../door/ends.js';
import type { SeatHolder } from '../door/rule.js';
import type { RefusedScan } from '../refusals/refused-scan.entity.js';
import { closed, dueIn, type Ending } from '../visits/lifecycle.js';
import { countSeat } from '../visits/store-revisions.js';
import type { Visit } from '../visits/visit.entity.js';
import { displacement, type Fact, type Receipt } from './scan.entities.js';
import type { Venue } from './scan.js';
import type { Scene } from './scene.js';

export interface Changes {
  /** Each version that a visit went through, in order. */
  visits: Visit[];
  /** Those of them that revise an end which was announced already. */
  lateCheckOuts: Set<Visit>;
  /** They keep their version, and have no event. */
  renewals: Visit[];
  rooms: Set<Venue>;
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

/** Carries out a batch's decisions in its scene, and keeps what has to be stored. */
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
    private readonly scene: Scene,
    private readonly maxStayMs: number,
  ) {}

  /** Only those that the scene holds, which include all who could have to give way. */
  *occupantsOf(room: Venue): Iterable<Occupant> {
    for (const [studentId, visit] of this.scene.openVisits) {
      if (studentId && visit.roomId === room.id)
        yield { studentId, lastSeenAt: lastSeenAt(visit), visit };
    }
  }

  open(studentId: string, room: Venue, checkedInAt: number): Visit {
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
      eventTime: this.scene.now,
      version: 1,
    };
    this.scene.openVisits.set(studentId, visit);
    this.changes.rooms.add(countSeat(this.scene.rooms, visit, 1));
    return this.keep(visit);
  }

  renew(open: Visit, room: Venue, renewedAt: number): void {
    if (renewedAt <= lastSeenAt(open)) return;
    const seen = { ...open, renewedAt };
    const visit = { ...seen, ...dueIn(room, renewedAt, afterLastScan(seen, this.maxStayMs)) };
    this.scene.openVisits.set(open.openStudentId, visit);
    this.changes.renewals.push(visit);
  }

  close(open: Visit, ending: Ending): Visit {
    const visit = closed(open, ending, this.scene.now);
    this.scene.openVisits.delete(open.openStudentId);
    this.scene.endedVisits.set(open.openStudentId, visit);
    this.changes.rooms.add(countSeat(this.scene.rooms, visit, -1));
    return this.keep(visit);
  }

  displace({ studentId, visit }: Occupant, at: number): void {
    this.changes.facts.push(displacement(studentId, visit.roomId, at, 'live'));
    this.close(visit, { at, by: 'displaced' });
  }

  /** Its seat was freed when it closed by itself, so no counter changes. */
  checkOutLate(ended: Visit, at: number): Visit {
    const visit = closed(ended, { at, by: 'checkout' }, this.scene.now);
    this.scene.endedVisits.set(visit.studentId, visit);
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
