import { cardKeyOf, looseKeyOf } from './card-key.js';
import type { RemovedCard, Student } from './student.entity.js';
import type { StudentChanges } from './student.schemas.js';

/** Past this many, the oldest is forgotten. Nobody loses so many cards. */
const MOST_REMOVED_CARDS = 50;

/** The columns that hold what staff decided, which no import or roster changes. */
export const DECISION_COLUMNS = [
  'suspendedAt',
  'suspensionPresumed',
  'removedCards',
  'decidedAt',
] as const;

/** Whether staff took this card from the student. It ignores leading zeros, which spreadsheets drop. */
export function wasRemoved(student: Pick<Student, 'card' | 'removedCards'>, card: string): boolean {
  if (student.card && cardKeyOf(student.card) === cardKeyOf(card)) return false;
  return (student.removedCards ?? []).some((it) => looseKeyOf(it.card) === looseKeyOf(card));
}

function removedAfter(before: Student, card: string | null, now: number): RemovedCard[] | null {
  const earlier = before.removedCards ?? [];
  const all = before.card ? [...earlier, { card: before.card, removedAt: now }] : earlier;
  const standing = all.filter((it) => !card || cardKeyOf(it.card) !== cardKeyOf(card));
  return standing.length > 0 ? standing.slice(-MOST_REMOVED_CARDS) : null;
}

/**
 * The decisions that an edit by staff makes. Deactivating is a suspension, and taking a card away
 * or replacing it is a removal. Activating, or giving that card back, undoes them.
 */
export function decisionsOf(
  before: Student,
  { active, card }: StudentChanges,
  now: number,
): Partial<Student> {
  return {
    ...(active !== undefined && {
      suspendedAt: active ? null : (before.suspendedAt ?? now),
      suspensionPresumed: false,
      decidedAt: now,
    }),
    ...(card !== undefined &&
      card !== before.card && { removedCards: removedAfter(before, card, now), decidedAt: now }),
  };
}
