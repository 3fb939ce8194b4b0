import { publish } from '@catraca/events';
import { requestScrub, type Session } from '@catraca/platform';
import { revised } from '../campus/rows.js';
import { EarlierMatricula } from '../campus/students/earlier-matriculas.js';
import { studentChanged } from '../campus/students/save-students.js';
import { RosterLink, Student } from '../campus/students/student.entity.js';
import type { Identifiers } from '../campus/students/tombstones.js';
import { PERSONAL_DATA } from './personal-data/index.js';

/** The caller has locked the student, who has no open visit. */
export async function removeStudent(session: Session, student: Student): Promise<void> {
  await session.delete(Student, [student.id]);
  for (const kind of PERSONAL_DATA) await kind.onDelete?.(session, student);
  await publish(session, [studentChanged(revised(student), { deleted: true })]);
}

/** Unlike an erasure, it bars nothing: they may enrol again. The caller has locked the student. */
export async function forgetLeaver(session: Session, student: Student): Promise<void> {
  for (const kind of PERSONAL_DATA) {
    if (!kind.outlivesLeavers) await kind.erase?.(session, student.id);
  }
  await removeStudent(session, student);
}

/** What would identify them again. A matrícula that has passed to another student is left out. */
export async function identifiersOf(
  session: Session,
  id: string,
  student: Student | undefined,
): Promise<Identifiers[]> {
  const links = await session.findBy(RosterLink, 'studentId', [id], ['id']);
  const earlier = await session.findBy(EarlierMatricula, 'studentId', [id], ['matricula']);
  const matriculas = new Set(earlier.map(({ matricula }) => matricula));
  const holders = await session.findBy(Student, 'matricula', [...matriculas], ['matricula']);
  for (const { matricula } of holders) matriculas.delete(matricula);
  return [
    student ?? {},
    ...[...matriculas].map((matricula) => ({ matricula })),
    ...links.map((link) => ({ entry: link.id })),
  ];
}

/**
 * Removes all that refers to a student's id, and returns whether there was any. The caller has
 * locked `student`, unless it was deleted.
 */
export async function wipeStudent(
  session: Session,
  id: string,
  student: Student | undefined,
): Promise<boolean> {
  let isKnown = student !== undefined;
  for (const kind of PERSONAL_DATA) if (await kind.erase?.(session, id)) isKnown = true;
  if (student) await removeStudent(session, student);
  if (isKnown) await requestScrub(session);
  return isKnown;
}
