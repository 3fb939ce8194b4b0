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

const SHOWN = ['roomId', 'checkedInAt', 'renewedAt', 'checkedOutAt', 'closedBy', 'flags'] as const;

const placeOf = (roomId: string | null, time: number): string => `${roomId} ${time}`;

/** A stretch of one student's past: the facts, and the visits that were last derived from them. */
export class Timeline {
  private edit: { fact: Fact; visit: Visit } | undefined;

  constructor(
    private readonly studentId: string,
    readonly facts: Fact[],
    private readonly visits: Visit[],
    private readonly rooms: DueTimes,
    private readonly now: number,
  ) {}

  visit(id: string): Visit {
    const visit = this.visits.find((it) => it.id === id);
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
    const others = this.visits.filter((visit) => visit !== edit?.visit);
    const unclaimed = groupBy(others, (visit) => placeOf(visit.roomId, visit.checkedInAt));
    const claim = ({ opening, facts }: DerivedVisit): Visit | undefined => {
      if (opening === edit?.fact) return edit.visit;
      const entries = facts.filter((fact) => fact.direction === 'in');
      const queues = entries.map((fact) => unclaimed.get(placeOf(fact.roomId, fact.scannedAt)));
      return queues.find((queue) => queue?.length)?.shift();
    };

    const derivation: Derivation = { revisions: [], visitOf: new Map() };
    for (const stay of deriveVisits(this.facts, this.rooms, this.now)) {
      const before = claim(stay);
      const after = this.visitFor(stay, before);
      if (after !== before) derivation.revisions.push({ before, after });
      for (const fact of stay.facts) derivation.visitOf.set(fact, after);
    }
    for (const before of [...unclaimed.values()].flat()) {
      derivation.revisions.push({ before, after: this.voided(before) });
    }
    return derivation;
  }

  private visitFor(
    { roomId, checkedInAt, renewedAt, opening, ending, dueAt, stayUntil }: DerivedVisit,
    before: Visit | undefined,
  ): Visit {
    const { studentId, now } = this;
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
      dueAt: ending ? null : dueAt,
      openStudentId: ending ? null : studentId,
    };
    if (!before) return { id: newId(), ...state, eventTime: now, version: 1 };
    const isSame = SHOWN.every((field) => String(before[field]) === String(state[field]));
    return isSame ? before : nextVersion(before, state, now);
  }

  private voided(visit: Visit): Visit {
    const checkedOutAt = visit.checkedOutAt ?? visit.checkedInAt;
    return nextVersion(
      visit,
      { voided: true, checkedOutAt, dueAt: null, openStudentId: null },
      this.now,
    );
  }
}
