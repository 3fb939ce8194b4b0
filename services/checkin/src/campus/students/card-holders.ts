import { groupBy, type PageQuery, type Session } from '@catraca/platform';
import { alreadyTaken } from '../rows.js';
import { cardKeyOf } from './card-key.js';
import { Student } from './student.entity.js';

type Holder = Pick<Student, 'id' | 'card'>;

/** Finds who holds each of these cards, however it is written. A shared card must match exactly. */
export async function findCardHolders(
  session: Session,
  cards: string[],
): Promise<(card: string) => Holder | undefined> {
  const found = await session.findBy(Student, 'cardKey', cards.map(cardKeyOf), ['id', 'card']);
  const byKey = groupBy(found, (it) => cardKeyOf(it.card ?? ''));
  return (card) => {
    const holders = byKey.get(cardKeyOf(card)) ?? [];
    return holders.length === 1 ? holders[0] : holders.find((it) => it.card === card);
  };
}

/** The unique index is the real guard; looking first lets the refusal name the holder. */
export async function refuseTakenCard(session: Session, { id, card }: Holder): Promise<void> {
  if (!card) return;
  const holders = await session.findBy(Student, 'cardKey', [cardKeyOf(card)], ['id']);
  const other = holders.find((it) => it.id !== id);
  if (other) throw alreadyTaken('card', other.id);
}

/**
 * Students whose cards differ only in case or separators, which earlier releases allowed. Gives up
 * to `limit + 1` groups, each under its lowest student id, so that no card appears in a cursor.
 */
export async function findSharedCards(
  session: Session,
  { limit, cursor = '' }: PageQuery,
): Promise<{ id: string; students: Student[] }[]> {
  const groups = await session.query<{ cardKey: string; firstId: string }>(
    `SELECT cardKey, MIN(id) AS firstId FROM ${session.table(Student)} WHERE cardKey IS NOT NULL ` +
      'GROUP BY cardKey HAVING COUNT(*) > 1 AND MIN(id) > ? ORDER BY firstId LIMIT ?',
    [cursor, limit + 1],
  );
  const keys = groups.map(({ cardKey }) => cardKey);
  const byKey = groupBy(await session.findBy(Student, 'cardKey', keys), (it) => it.cardKey);
  return groups.map((it) => ({ id: it.firstId, students: byKey.get(it.cardKey) ?? [] }));
}

/**
 * Cards that staff removed, at `since` or later, and that nobody holds now: each key, with its last
 * holder's matrícula.
 */
export async function findLostCards(session: Session, since = 0): Promise<Map<string, string>> {
  const clauses = 'WHERE decidedAt >= ? AND removedCards IS NOT NULL';
  const students = await session.select(Student, clauses, [since], ['matricula', 'removedCards']);
  const lost = new Map(
    students.flatMap(({ matricula, removedCards }) =>
      (removedCards ?? [])
        .filter(({ removedAt }) => removedAt >= since)
        .map(({ card }) => [cardKeyOf(card), matricula]),
    ),
  );
  const inUse = await session.findBy(Student, 'cardKey', [...lost.keys()], ['cardKey']);
  for (const { cardKey } of inUse) lost.delete(cardKey ?? '');
  return lost;
}
