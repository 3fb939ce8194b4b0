import type { Interval } from '@catraca/events';
import { clock, DAY_MS, groupBy, type Session } from '@catraca/platform';
import { maxBy } from 'es-toolkit';
import { isHalfOver, isOver, type Term } from '../../classes/class-dates.js';
import { termOfRoster, type Terms } from '../../classes/terms.js';
import type { Days } from '../class-days.js';
import { Enrolment } from '../enrolment.entity.js';

/** Some rows of one code that say the same of when. */
export interface Wanted extends Days {
  code: string;
  term?: Interval;
  studentIds: Set<string>;
}

/** It ran while it was stored, unlike a past term that is being entered. */
const hasRun = (term: Term, now: number): boolean =>
  isOver(term, now) && term.series.length > 0 && !isOver(term, term.class.createdAt);

function termOfDays(terms: Term[], { from, until }: Days): Term | undefined {
  if (!from) return terms.findLast(({ span }) => span && span.start < (until ?? 0)) ?? terms[0];
  // Where two terms touch, a start in the last days of one is meant for the other.
  const begun = terms.findLast(
    ({ span }) => span && span.start <= from + DAY_MS && from < span.end,
  );
  const found = begun ?? terms.find((it) => !isOver(it, from));
  return found ?? terms.slice(-1).find((it) => it.series.length === 0);
}

/**
 * A list with no dates is for the term that is taking students, unless it is plainly another's. A whole
 * new list for a term that has run is the next one's, which has yet to be stored.
 */
async function termOfList(
  session: Session,
  terms: Term[],
  listed: Set<string>,
): Promise<Term | undefined> {
  const now = clock.now();
  if (terms.length < 2 && !terms.some((it) => hasRun(it, now))) return terms[0];
  const ids = terms.map((it) => it.class.id);
  const rows = await session.findBy(Enrolment, 'classId', ids, ['classId', 'studentId']);
  const byClass = groupBy(rows, (it) => it.classId);
  const studentsOf = (term: Term): Set<string> =>
    new Set(byClass.get(term.class.id)?.map((it) => it.studentId));
  const isEmpty = (term: Term): boolean => !byClass.has(term.class.id);
  const likenessOf = (term: Term): number => {
    const own = studentsOf(term);
    return [...own].filter((id) => listed.has(id)).length / Math.max(own.size, listed.size, 1);
  };
  const isAlike = (term: Term): boolean => likenessOf(term) > 0.5;

  const isTaking = (it: Term): boolean => !isHalfOver(it, now) || (isEmpty(it) && !isOver(it, now));
  const open = terms.find(isTaking) ?? terms.at(-1);
  if (!open || isAlike(open)) return open;
  // The same students may go on together into the next term.
  const others = terms.filter((it) => isAlike(it) && !(isEmpty(open) && isOver(it, now)));
  const isNext = hasRun(open, now) && !isEmpty(open) && 2 * listed.size > studentsOf(open).size;
  return maxBy(others, likenessOf) ?? (isNext ? undefined : open);
}

/** Which of a code's terms some enrolments are for. Undefined if it is none that is stored. */
export async function chooseTerm(
  session: Session,
  terms: Terms,
  wanted: Wanted,
): Promise<Term | undefined> {
  const { code, term, from, until, studentIds } = wanted;
  const [named, alike] = [terms.named(code), terms.of(code)];
  if (named) return named;
  if (term) return termOfRoster(alike, term);
  return (from ?? until) ? termOfDays(alike, wanted) : termOfList(session, alike, studentIds);
}
