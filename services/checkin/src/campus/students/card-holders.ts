import { groupBy, type Session } from '@catraca/platform';
import { alreadyTaken } from '../rows.js';
import { cardKeyOf } from './card-key.js';
import { Student } from './student.entity.js';

const MOST_LISTED = 1000;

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

/** Students whose cards differ only in case or separators, which earlier releases allowed. */
export async function findSharedCards(session: Session): Promise<Student[][]> {
  const keys = await session.query<{ cardKey: string }>(
    `SELECT cardKey FROM ${session.table(Student)} WHERE cardKey IS NOT NULL ` +
      `GROUP BY cardKey HAVING COUNT(*) > 1 ORDER BY cardKey LIMIT ${MOST_LISTED}`,
    [],
  );
  const students = await session.findBy(
    Student,
    'cardKey',
    keys.map(({ cardKey }) => cardKey),
  );
  return [...groupBy(students, (it) => it.cardKey).values()];
}

/** Cards that staff removed and that nobody holds now: each key, with its last holder's matrícula. */
export async function findLostCards(session: Session): Promise<Map<string, string>> {
  const columns = ['matricula', 'removedCards'] as const;
  const students = await session.select(Student, 'WHERE removedCards IS NOT NULL', [], columns);
  const lost = new Map(
    students.flatMap(({ matricula, removedCards }) =>
      (removedCards ?? []).map(({ card }) => [cardKeyOf(card), matricula]),
    ),
  );
  const inUse = await session.findBy(Student, 'cardKey', [...lost.keys()], ['cardKey']);
  for (const { cardKey } of inUse) lost.delete(cardKey ?? '');
  return lost;
}
