import { isEqual, uniqBy } from 'es-toolkit';
import { BY_STAFF } from '../classes/teachers.js';
import type { Enrolment } from './enrolment.entity.js';

export type Period = Pick<Enrolment, 'startsAt' | 'endsAt'>;
export type Pair = Pick<Enrolment, 'classId' | 'studentId'>;

/** What a source says of one student in one class. */
export interface Listed extends Pair {
  /** None, if they have left it. A period with no start keeps the one that is stored. */
  periods: Period[];
}

/** What is known of that student in that class. */
export interface Standing {
  stored: Enrolment[];
  isRemoved: boolean;
  /** When the class's first meeting starts. Infinity if it has none. */
  classStartsAt: number;
}

export type Decision =
  | { action: 'created' | 'updated' | 'ended' | 'unchanged'; periods: Period[] }
  /** Staff's decision stands, or there was nothing to end. */
  | { action: 'removedByStaff' | 'addedByStaff' | 'neverEnrolled' };

export const lastsPast = (periods: Period[], time: number): boolean =>
  periods.some(({ endsAt }) => (endsAt ?? Infinity) > time);

/** Each once, in order. */
export function periodsOf(rows: Period[]): Period[] {
  const periods = rows.map(({ startsAt, endsAt }) => ({ startsAt, endsAt }));
  return uniqBy(periods, (it) => `${it.startsAt} ${it.endsAt}`).sort(
    (a, b) => (a.startsAt ?? 0) - (b.startsAt ?? 0) || (a.endsAt ?? 9e15) - (b.endsAt ?? 9e15),
  );
}

/** The meetings before `time` still count. A period that had none is dropped. */
export function endedAt(periods: Period[], time: number, classStartsAt: number): Period[] {
  return periodsOf(periods).flatMap(({ startsAt, endsAt }) => {
    if (endsAt !== null && endsAt <= time) return { startsAt, endsAt };
    return Math.max(startsAt ?? 0, classStartsAt) < time ? { startsAt, endsAt: time } : [];
  });
}

function withStoredStart(periods: Period[], stored: Period[]): Period[] {
  const first = stored[0]?.startsAt ?? null;
  return periods.map(({ startsAt, endsAt }) => ({
    startsAt: startsAt ?? (first !== null && first < (endsAt ?? Infinity) ? first : null),
    endsAt,
  }));
}

/** What a source's word does to an enrolment. */
export function decide(listed: Period[], standing: Standing, now: number): Decision {
  const { stored, isRemoved, classStartsAt } = standing;
  const before = periodsOf(stored);
  if (listed.length === 0 && before.length === 0) return { action: 'neverEnrolled' };
  if (isRemoved && listed.length > 0) return { action: 'removedByStaff' };
  const byStaff = stored.filter(({ origin }) => origin === BY_STAFF);
  if (lastsPast(byStaff, now) && !lastsPast(listed, now)) return { action: 'addedByStaff' };

  const periods =
    listed.length > 0
      ? periodsOf(withStoredStart(listed, before))
      : endedAt(before, now, classStartsAt);
  if (isEqual(periods, before)) return { action: 'unchanged', periods };
  if (before.length === 0) return { action: 'created', periods };
  return { action: listed.length > 0 ? 'updated' : 'ended', periods };
}
