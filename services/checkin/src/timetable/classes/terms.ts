import { gapBetween, isOneTerm, RECESS_MS } from '@catraca/calendar';
import type { Interval } from '@catraca/events';
import { byId, clock, DAY_MS, idsOf, type Session } from '@catraca/platform';
import { minBy } from 'es-toolkit';
import { revised } from '../../campus/rows.js';
import { dateOf } from '../days.js';
import { inOrder, withDates, type Term } from './class-dates.js';
import { Class } from './class.entity.js';
import { classKey, newClass } from './classes.js';

/** Leaves room in a code for its term. */
const LONGEST_STEM = 80;

/** The code that a class shares with its other terms. */
export const sharedCodeOf = ({ code, sharedKey }: Class): string =>
  sharedKey ? code.replace(/ \([\d-]+\)$/, '') : code;

/** The term that these dates belong to. A single occasion also belongs to one that is near. */
export function termDuring(terms: Term[], dates: Interval, isOccasion = false): Term | undefined {
  const gapOf = ({ span }: Term): number => (span ? gapBetween(span, dates) : Infinity);
  const fitting = terms.filter(
    (it) => it.span && (isOccasion ? gapOf(it) <= RECESS_MS : isOneTerm(it.span, dates)),
  );
  const isLatest = terms.every(({ span }) => !span || span.start < dates.start);
  return minBy(fitting.toReversed(), gapOf) ?? terms.find(({ span }) => !span && isLatest);
}

/** The term that a roster's class with these dates is. It is not one that a roster dated otherwise. */
export function termOfRoster(terms: Term[], dates: Interval): Term | undefined {
  const free = terms.filter((it) => isOneTerm(it.class.rosterTerm ?? dates, dates));
  return termDuring(free, dates);
}

/**
 * The classes that have some codes. Campuses use a code again each term, and each term is a class of
 * its own. Changes stay here until `save`.
 */
export class Terms {
  private readonly stored: Map<string, Class>;
  private readonly byClassId = new Map<string, Term>();
  /** Under every key that each has had. */
  private readonly byKey = new Map<string, Set<Term>>();

  private constructor(
    private readonly session: Session,
    terms: Term[],
  ) {
    this.stored = byId(terms.map((it) => it.class));
    for (const term of terms) this.index(term);
  }

  static async read(session: Session, codes: string[], classIds: string[] = []): Promise<Terms> {
    const keys = codes.map(classKey);
    const found = await Promise.all([
      session.findBy(Class, 'codeKey', keys),
      session.findBy(Class, 'sharedKey', keys),
      session.findBy(Class, 'id', classIds),
    ]);
    return new Terms(session, await withDates(session, [...byId(found.flat()).values()]));
  }

  /** Earliest first. */
  of(code: string): Term[] {
    const key = classKey(code);
    const known = [...(this.byKey.get(key) ?? [])];
    return inOrder(known.filter((it) => it.class.codeKey === key || it.class.sharedKey === key));
  }

  /** The one term that a code such as `MAT101 (2026-03)` names, whatever the dates. */
  named(code: string): Term | undefined {
    return this.of(code).find(
      ({ class: { sharedKey } }) => sharedKey && sharedKey !== classKey(code),
    );
  }

  withId(classId: string): Term | undefined {
    return this.byClassId.get(classId);
  }

  /** Undefined for a class that is new. */
  asStored({ class: { id } }: Term): Class | undefined {
    return this.stored.get(id);
  }

  /** From a code's second term on, each has its first month in its code. */
  async add(code: string, name?: string, span?: Interval): Promise<Term> {
    const others = this.of(code);
    const term = { class: newClass(code, name), span, series: [] };
    if (others.length === 0) return this.index(term);
    const holder = others.find((it) => it.class.codeKey === term.class.codeKey);
    for (const it of holder ? [holder, term] : [term]) this.edit(it, await this.ownCodeOf(it));
    return term;
  }

  edit(term: Term, changes: Partial<Class>): void {
    const isUnedited = this.asStored(term) === term.class;
    term.class = isUnedited ? revised(term.class, changes) : { ...term.class, ...changes };
    this.index(term);
  }

  /** Returns the ids to give to `TimetableStore.save`. The caller has called `lockTimetable`. */
  async save(): Promise<string[]> {
    const classes = [...this.byClassId.values()].map((it) => it.class);
    const changed = classes.filter((it) => it !== this.stored.get(it.id));
    await this.session.update(
      Class,
      changed.filter(({ id }) => this.stored.has(id)),
    );
    await this.session.insert(
      Class,
      changed.filter(({ id }) => !this.stored.has(id)),
    );
    return idsOf(changed);
  }

  private index(term: Term): Term {
    const { id, codeKey, sharedKey } = term.class;
    this.byClassId.set(id, term);
    for (const key of [codeKey, sharedKey ?? codeKey])
      this.byKey.set(key, (this.byKey.get(key) ?? new Set<Term>()).add(term));
    return term;
  }

  private async ownCodeOf(term: Term): Promise<Partial<Class>> {
    const { code: shared, codeKey: sharedKey } = term.class;
    // A midnight east of Greenwich is still the day before in UTC.
    const month = dateOf((term.span?.start ?? clock.now()) + DAY_MS / 2).slice(0, 7);
    const stem = shared.slice(0, LONGEST_STEM).toWellFormed();
    for (let count = 1; ; count += 1) {
      const code = `${stem} (${count === 1 ? month : `${month}-${count}`})`;
      const codeKey = classKey(code);
      if (this.byKey.has(codeKey)) continue;
      const holders = await this.session.findBy(Class, 'codeKey', [codeKey], ['id']);
      if (holders.length === 0) return { code, codeKey, sharedKey };
    }
  }
}
