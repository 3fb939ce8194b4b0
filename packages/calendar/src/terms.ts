import type { Interval } from '@catraca/events';
import { DAY_MS } from '@catraca/platform/basics';

const WEEK_MS = 7 * DAY_MS;
/** A class that pauses for no longer has not stopped. */
const PAUSE_MS = 2 * WEEK_MS;
/** No term has a longer recess, and none is shorter. */
export const RECESS_MS = 8 * WEEK_MS;
/** No term has more weeks of classes. */
const LONGEST_TERM_MS = 20 * WEEK_MS;
/** What is no longer, such as a late exam, is no term of its own. */
export const OCCASION_MS = 2 * DAY_MS;

export const lengthOf = ({ start, end }: Interval): number => end - start;

/** Negative if they overlap. */
export const gapBetween = (a: Interval, b: Interval): number =>
  Math.max(a.start, b.start) - Math.min(a.end, b.end);

/** They overlap or adjoin, and are not two whole terms back to back. */
export function isOneTerm(a: Interval, b: Interval): boolean {
  const [gap, lengths] = [gapBetween(a, b), [a, b].map(lengthOf)];
  const areWhole = Math.min(...lengths) >= RECESS_MS && lengthOf(a) + lengthOf(b) > LONGEST_TERM_MS;
  return gap <= (areWhole ? -PAUSE_MS : PAUSE_MS);
}

/** Joins the times that follow on from one another. Earliest first. */
export function stretchesOf(times: Interval[]): Interval[] {
  const stretches: Interval[] = [];
  for (const { start, end } of times.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = stretches.at(-1);
    if (last && isOneTerm(last, { start, end })) last.end = Math.max(last.end, end);
    else stretches.push({ start, end });
  }
  return stretches;
}

/** The terms in all that one source says of when a class meets. A term may have a recess. Earliest first. */
export function termsOf(times: Interval[]): Interval[] {
  const terms: Interval[] = [];
  let taughtMs = 0;
  for (const stretch of stretchesOf(times)) {
    const [last, length] = [terms.at(-1), lengthOf(stretch)];
    const isFull = length > OCCASION_MS && taughtMs + length > LONGEST_TERM_MS;
    if (last && !isFull && gapBetween(last, stretch) <= RECESS_MS) {
      last.end = Math.max(last.end, stretch.end);
      taughtMs += length;
    } else {
      terms.push(stretch);
      taughtMs = length;
    }
  }
  return terms;
}

/** Of terms in order, the one that a time which helped to make them begins in. */
export const termAt = (terms: Interval[], start: number): Interval | undefined =>
  terms.findLast((it) => it.start <= start);
