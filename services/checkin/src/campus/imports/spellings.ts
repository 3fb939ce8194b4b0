import { cellProblem, message, type Message, type Session } from '@catraca/platform';
import type { Type } from '@nestjs/common';
import { folded } from '../folded.js';
import { cardKeyOf, withoutZeros } from '../students/card-key.js';
import { Student } from '../students/student.entity.js';
import type { Entry, Stored } from './import-kind.js';

// Spreadsheets add zeros and punctuation to a number, and take them away. These find the stored
// student, room or card all the same.

const MOST_LOST_ZEROS = 8;
const BARE_NUMBER = /^[1-9]\d*$/;
const FORMATTED_NUMBER = /^(\d+([ ./-]\d+)+|0\d+)$/;

export const isSameName = (a: string, b: string): boolean => folded(a) === folded(b);

/** Whether the entry's card is the stored one, as a spreadsheet would write it. */
export function isSameCard(stored: string, { fields: { card }, bare }: Entry<Student>): boolean {
  const key = cardKeyOf(stored);
  return !!card && ([key, withoutZeros(key)].includes(cardKeyOf(card)) || key === bare?.card);
}

function digitsOnlyKeys(shown: string, bare: string | undefined): string[] {
  const digits = FORMATTED_NUMBER.test(shown) ? shown.replace(/\D/g, '') : undefined;
  return [bare, digits, digits && withoutZeros(digits)].flatMap((it) => it ?? []);
}

/** For entries whose formatted key is not stored, the row that is stored under its bare digits. */
export async function findUnderBareDigits<Row extends Stored>(
  session: Session,
  { entity, key }: { entity: Type<Row>; key: keyof Row & string },
  entries: Entry<Row>[],
): Promise<Map<Entry<Row>, Row | undefined>> {
  const formatted = entries
    .map((entry) => {
      const shown = String(entry.fields[key]);
      return { entry, shown, candidates: digitsOnlyKeys(shown, entry.bare?.[key]) };
    })
    .filter(({ candidates }) => candidates.length > 0);
  const keys = formatted.flatMap(({ shown, candidates }) => [shown, ...candidates]);
  const stored = new Map(
    (await session.findBy(entity, key, keys)).map((it) => [String(it[key]), it]),
  );
  return new Map(
    formatted
      .filter(({ shown }) => !stored.has(shown))
      .map(({ entry, candidates }) => [
        entry,
        candidates.map((it) => stored.get(it)).find(Boolean),
      ]),
  );
}

/** New students who are stored already, under the same name and a matrícula with leading zeros. */
export async function findWithLostZeros(
  session: Session,
  fresh: Partial<Student>[],
): Promise<[Partial<Student>, Message][]> {
  const suspects = fresh.filter(({ matricula = '' }) => BARE_NUMBER.test(matricula));
  if (suspects.length === 0) return [];
  const anyPadded = "WHERE matricula >= '0' AND matricula < '1' LIMIT 1";
  if ((await session.select(Student, anyPadded, [], ['id'])).length === 0) return [];

  const spellings = suspects.flatMap(({ matricula }) =>
    Array.from({ length: MOST_LOST_ZEROS }, (_, zeros) => `${'0'.repeat(zeros + 1)}${matricula}`),
  );
  const stored = await session.findBy(Student, 'matricula', spellings, ['matricula', 'name']);
  const padded = new Map(
    stored.map((it) => [`${withoutZeros(it.matricula)} ${folded(it.name)}`, it.matricula]),
  );
  return suspects.flatMap((student) => {
    const original = padded.get(`${student.matricula} ${folded(student.name ?? '')}`);
    if (!original) return [];
    const said = message('zeros_lost', `has lost its zeros; this student is ${original}`, {
      original,
    });
    return [[student, cellProblem('matricula', said)]];
  });
}
