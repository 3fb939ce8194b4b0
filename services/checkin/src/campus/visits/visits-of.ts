import { chunks, placeholders, type Session } from '@catraca/platform';
import { Visit } from './visit.entity.js';

const STUDENTS_PER_READ = 500;

/** These students' visits that are not voided and meet `condition`, which must bound `checkedInAt`. */
export async function visitsOfStudents<Chosen extends keyof Visit = keyof Visit>(
  session: Session,
  studentIds: string[],
  condition: string,
  values: unknown[],
  chosen?: readonly Chosen[],
): Promise<Pick<Visit, Chosen>[]> {
  const index = session.byIndex(Visit, ['studentId', 'checkedInAt']);
  const reads = chunks(studentIds, STUDENTS_PER_READ).map((some) => {
    const theirs = `WHERE studentId IN ${placeholders(some.length)} AND NOT voided`;
    return session.select(
      Visit,
      `${index} ${theirs} AND ${condition}`,
      [...some, ...values],
      chosen,
    );
  });
  return (await Promise.all(reads)).flat();
}
