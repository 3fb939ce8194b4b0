import { publish } from '@catraca/events';
import { byId, newId, type Session, type Trace } from '@catraca/platform';
import { partition } from 'es-toolkit';
import { Room } from '../../campus/rooms/room.entity.js';
import {
  afterLastScan,
  closed,
  dueIn,
  lastSeenAt,
  seatGivenAway,
  type Ending,
  type TimetabledEnds,
} from '../../campus/visits/lifecycle.js';
import { Visit } from '../../campus/visits/visit.entity.js';
import { renewReceipts } from '../receipts.js';
import { refusalEvents, RefusedScan } from '../refusals/refused-scan.entity.js';
import type { SeatHolder } from '../rule.js';
import { displacement, Receipt, ScanFact, type Fact } from '../scan.entities.js';
import type { RoomAtDoor } from '../scan.js';
import { attendanceEvent, correctedEvent, countSeat } from '../store-revisions.js';
import type { Snapshot } from './snapshot.js';

interface Occupant extends SeatHolder {
  visit: Visit;
}

/** Applies a batch's decisions to its snapshot, and collects the rows to store. */
export class BatchChanges {
  /** Each version that a visit went through, in order. */
  readonly visits: Visit[] = [];
  /** Those of `visits` that correct an end which was published already. */
  readonly lateCheckOuts = new Set<Visit>();
  /** A renewal keeps the visit's version, and has no event. */
  readonly renewals: Visit[] = [];
  readonly rooms = new Set<RoomAtDoor>();
  readonly facts: Fact[] = [];
  readonly receipts: Receipt[] = [];
  readonly repeated = new Set<Receipt>();
  readonly refusals: RefusedScan[] = [];
  /** The trace of the scan that caused each, since a batch serves many requests. */
  readonly traces = new Map<Visit | RefusedScan, string>();
  /** Of the scan being decided. */
  trace: Trace;

  constructor(
    private readonly snapshot: Snapshot,
    private readonly maxStayMs: number,
  ) {}

  /** Only those in the snapshot, which has all who could lose their seat to this batch. */
  *occupantsOf(room: RoomAtDoor): Iterable<Occupant> {
    for (const [studentId, visit] of this.snapshot.openVisits) {
      if (studentId && visit.roomId === room.id)
        yield { studentId, lastSeenAt: lastSeenAt(visit), classEndsAt: visit.classEndsAt, visit };
    }
  }

  open(studentId: string, room: RoomAtDoor, checkedInAt: number, ends: TimetabledEnds): Visit {
    const due = dueIn(room, checkedInAt, checkedInAt + this.maxStayMs, ends);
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
      dueAt: due.dueAt,
      stayUntil: due.stayUntil,
      classEndsAt: due.classEndsAt,
      shutsAt: due.shutsAt,
      openStudentId: studentId,
      eventTime: this.snapshot.now,
      version: 1,
    };
    this.snapshot.openVisits.set(studentId, visit);
    this.rooms.add(countSeat(this.snapshot.rooms, visit, 1));
    return this.keep(visit);
  }

  renew(open: Visit, room: RoomAtDoor, renewedAt: number, ends: TimetabledEnds): void {
    if (renewedAt <= lastSeenAt(open)) return;
    const seen = { ...open, renewedAt };
    const visit = { ...seen, ...dueIn(room, renewedAt, afterLastScan(seen, this.maxStayMs), ends) };
    this.snapshot.openVisits.set(open.openStudentId, visit);
    this.renewals.push(visit);
  }

  close(open: Visit, ending: Ending): Visit {
    const visit = closed(open, ending, this.snapshot.now);
    this.snapshot.openVisits.delete(open.openStudentId);
    this.snapshot.endedVisits.set(open.openStudentId, visit);
    this.rooms.add(countSeat(this.snapshot.rooms, visit, -1));
    return this.keep(visit);
  }

  displace({ studentId, visit }: Occupant, at: number): void {
    this.facts.push(displacement(studentId, visit.roomId, at, 'live'));
    this.close(visit, seatGivenAway(visit, at));
  }

  /** Its seat was freed when it closed by itself, so no counter changes. */
  checkOutLate(ended: Visit, at: number): Visit {
    const visit = closed(ended, { at, by: 'checkout' }, this.snapshot.now);
    this.snapshot.endedVisits.set(visit.studentId, visit);
    this.lateCheckOuts.add(visit);
    return this.keep(visit);
  }

  logRefusal(refusal: RefusedScan): void {
    this.refusals.push(refusal);
    if (this.trace) this.traces.set(refusal, this.trace);
  }

  private keep(visit: Visit): Visit {
    this.visits.push(visit);
    if (this.trace) this.traces.set(visit, this.trace);
    return visit;
  }
}

const RENEWAL_COLUMNS = ['renewedAt', 'stayUntil', 'classEndsAt', 'shutsAt', 'dueAt'] as const;
const CLOSING_COLUMNS = ['checkedOutAt', 'closedBy', 'dueAt', 'openStudentId'] as const;

/** One statement a table. All are made before any is awaited, so the commit can share their trip. */
export async function storeChanges(session: Session, changes: BatchChanges): Promise<void> {
  const opened = byId(changes.visits.filter((visit) => visit.version === 1));
  const latest = [...byId(changes.visits).values()];
  const [created, changed] = partition(latest, ({ id }) => opened.has(id));
  const { traces, lateCheckOuts } = changes;
  await Promise.all([
    session.update(Visit, changes.renewals, [...RENEWAL_COLUMNS]),
    // Closing comes before opening, or a move would have two open visits for a moment.
    session.update(Visit, changed, [...CLOSING_COLUMNS, 'eventTime', 'version']),
    session.insert(Visit, created),
    session.update(Room, [...changes.rooms], ['occupancy']),
    session.insert(ScanFact, changes.facts),
    session.insert(Receipt, changes.receipts),
    // Any write makes the commit wait for the disk, which is all that renewing is for.
    changes.facts.length === 0 && renewReceipts(session, [...changes.repeated]),
    session.insert(RefusedScan, changes.refusals),
    publish(session, [
      ...changes.visits.map((visit) =>
        (lateCheckOuts.has(visit) ? correctedEvent : attendanceEvent)(visit, traces.get(visit)),
      ),
      ...changes.refusals.flatMap((it) =>
        refusalEvents([it]).map((event) => ({ ...event, trace: traces.get(it) })),
      ),
    ]),
  ]);
}
