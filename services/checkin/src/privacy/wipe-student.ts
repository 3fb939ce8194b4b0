import type { Session } from '@catraca/platform';
import { RefusedScan } from '../refusals/refused-scan.entity.js';
import { RosterLink } from '../roster/roster-link.entity.js';
import { removeStudent } from '../students/save-students.js';
import type { Student } from '../students/student.entity.js';
import { Visit } from '../visits/visit.entity.js';
import { forgetRefusals, forgetVisits } from './forget.js';
import type { Person } from './tombstones.js';

/**
 * Removes all that leads to an id, whose `student` the caller has locked unless it was deleted.
 * Returns what would identify them again, or nothing if the id is unknown.
 */
export async function wipeStudent(
  session: Session,
  id: string,
  student: Student | undefined,
): Promise<Person[] | undefined> {
  const links = await session.findBy(RosterLink, 'studentId', [id]);
  const refusals = await session.findBy(RefusedScan, 'studentId', [id], ['id']);
  const isKnown =
    student ??
    links[0] ??
    refusals[0] ??
    (await session.manager.existsBy(Visit, { studentId: id }));
  if (!isKnown) return undefined;

  await forgetVisits(session, [id], Number.MAX_SAFE_INTEGER);
  await forgetRefusals(session, refusals);
  await session.delete(
    RosterLink,
    links.map((link) => link.id),
  );
  if (student) await removeStudent(session, student);
  return [student ?? {}, ...links.map((link) => ({ entry: link.id }))];
}
