import { placeholders, type Session } from '@catraca/platform';
import { MAY_BE_INSIDE_MS } from '../../campus/visits/ends.js';
import { LONGEST_VISIT_MS, Visit } from '../../campus/visits/visit.entity.js';

/** By student id: the latest visit, if it ended so recently that the student may still be inside. */
export async function latestEnded(
  session: Session,
  studentIds: string[],
  now: number,
): Promise<Map<string | null, Visit>> {
  if (studentIds.length === 0) return new Map();
  const visits = await session.select(
    Visit,
    `${session.byIndex(Visit, ['studentId', 'checkedInAt'])} ` +
      `WHERE studentId IN ${placeholders(studentIds.length)} AND checkedInAt > ? ` +
      'AND checkedOutAt > ? AND NOT voided ORDER BY checkedInAt, checkedOutAt',
    [...studentIds, now - LONGEST_VISIT_MS, now - MAY_BE_INSIDE_MS],
  );
  return new Map(visits.map((visit) => [visit.studentId, visit]));
}
