import type { Session } from '@catraca/platform';
import { Student } from '../students/student.entity.js';

const MOST_LOST_ZEROS = 8;
const BARE_NUMBER = /^[1-9]\d*$/;

const withoutZeros = (text: string): string => text.replace(/^0+(?=\d+$)/, '');

/** A spreadsheet that opens and saves a CSV turns the card 000123 into 123, which is no new card. */
export function withCardRestored(before: Student, fields: Partial<Student>): Partial<Student> {
  const isSame = before.card !== null && withoutZeros(before.card) === fields.card;
  return isSame ? { ...fields, card: before.card } : fields;
}

/** New students who are stored already, under the same name and a matrícula with leading zeros. */
export async function findStripped(
  session: Session,
  fresh: Student[],
): Promise<[Student, string][]> {
  const suspects = fresh.filter(({ matricula }) => BARE_NUMBER.test(matricula));
  if (suspects.length === 0) return [];
  const anyPadded = "WHERE matricula >= '0' AND matricula < '1' LIMIT 1";
  if ((await session.select(Student, anyPadded, [], ['id'])).length === 0) return [];

  const spellings = suspects.flatMap(({ matricula }) =>
    Array.from({ length: MOST_LOST_ZEROS }, (_, zeros) => '0'.repeat(zeros + 1) + matricula),
  );
  const stored = await session.findBy(Student, 'matricula', spellings, ['matricula', 'name']);
  const twins = new Map(
    stored.map((it) => [`${withoutZeros(it.matricula)} ${it.name}`, it.matricula]),
  );
  return suspects.flatMap((student) => {
    const twin = twins.get(`${student.matricula} ${student.name}`);
    return twin ? [[student, `matricula: has lost its zeros; this student is ${twin}`]] : [];
  });
}
