import { groupBy, newId } from '@catraca/platform';
import { nextVersion } from '../../campus/visits/lifecycle.js';
import type { Visit } from '../../campus/visits/visit.entity.js';
import type { Fact } from '../scan.entities.js';
import type { Revision } from '../store-revisions.js';
import { deriveVisits, type DerivedVisit, type DueTimes } from './derive-visits.js';

export interface Derivation {
  revisions: Revision[];
  /** The visit that each fact belongs to. A fact that had no effect has none. */
  visitOf: Map<Fact, Visit>;
}

const SHOWN = [
  'roomId',
  'checkedInAt',
  'renewedAt',
  'checkedOutAt',
  'closedBy',
  'flags',
  'classEndsAt',
] as const;

const entryKey = (roomId: string | null, time: number): string => `${roomId} ${time}`;

export interface FactsAndVisits {
  studentId: string;
  facts: Fact[];
  visits: Visit[];
}

/** Part of one student's past: the facts, and the stored visits that were last derived from them. */
export class Timeline {
  readonly facts: Fact[];
  private edit: { fact: Fact; visit: Visit } | undefined;

  constructor(
    private readonly stored: FactsAndVisits,
    private readonly rooms: DueTimes,
    private readonly now: number,
  ) {
    this.facts = stored.facts;
  }

  visit(id: string): Visit {
    const visit = this.stored.visits.find((it) => it.id === id);
    if (!visit) throw new Error(`Visit ${id} is not in this timeline.`);
    return visit;
  }

  /** Adds a correction's fact, which stands for `visit` if it names one. */
  amend(fact: Fact, visit: Visit | undefined): void {
    this.facts.push(fact);
    this.edit = visit && { fact, visit };
  }

  drop(fact: Fact): void {
    this.facts.splice(this.facts.indexOf(fact), 1);
  }

  /**
   * What has to change for the visits to follow from the facts. A visit keeps its id as long as the
   * scan that opened it belongs to it; where two have become one, the later is voided.
   */
  derive(): Derivation {
    const { edit } = this;
    const others = this.stored.visits.filter((visit) => visit !== edit?.visit);
    const unmatched = groupBy(others, (visit) => entryKey(visit.roomId, visit.checkedInAt));
    const storedFor = ({ opening, facts }: DerivedVisit): Visit | undefined => {
      if (opening === edit?.fact) return edit.visit;
      const entries = facts.filter((fact) => fact.direction === 'in');
      const queues = entries.map((fact) => unmatched.get(entryKey(fact.roomId, fact.scannedAt)));
      return queues.find((queue) => queue?.length)?.shift();
    };

    const derivation: Derivation = { revisions: [], visitOf: new Map() };
    for (const derived of deriveVisits(this.facts, this.rooms, this.now)) {
      const before = storedFor(derived);
      const after = this.visitFor(derived, before);
      if (after !== before) derivation.revisions.push({ before, after });
      for (const fact of derived.facts) derivation.visitOf.set(fact, after);
    }
    for (const before of [...unmatched.values()].flat()) {
      derivation.revisions.push({ before, after: this.voided(before) });
    }
    return derivation;
  }

  private visitFor(derived: DerivedVisit, before: Visit | undefined): Visit {
    const { roomId, checkedInAt, renewedAt, opening, ending, dueAt, stayUntil } = derived;
    const { now } = this;
    const { studentId } = this.stored;
    const state = {
      studentId,
      roomId,
      checkedInAt,
      renewedAt,
      checkedOutAt: ending?.at ?? null,
      closedBy: ending?.by ?? null,
      flags: opening.flags,
      voided: false,
      stayUntil,
      classEndsAt: derived.classEndsAt,
      shutsAt: derived.shutsAt,
      dueAt: ending ? null : dueAt,
      openStudentId: ending ? null : studentId,
    };
    if (!before) return { id: newId(), ...state, eventTime: now, version: 1 };
    const isSame = SHOWN.every((field) => String(before[field]) === String(state[field]));
    return isSame ? before : nextVersion(before, state, now);
  }

  private voided(visit: Visit): Visit {
    const checkedOutAt = visit.checkedOutAt ?? visit.checkedInAt;
    const changes = { voided: true, checkedOutAt, dueAt: null, openStudentId: null };
    return nextVersion(visit, changes, this.now);
  }
}
