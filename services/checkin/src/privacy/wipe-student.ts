import type { Session } from '@catraca/platform';
import { RosterLink } from '../campus/roster/roster-link.entity.js';
import { idsOf } from '../campus/rows.js';
import type { Student } from '../campus/students/student.entity.js';
import type { Identifiers } from '../campus/students/tombstones.js';
import { Visit } from '../campus/visits/visit.entity.js';
import { RefusedScan } from '../door/refusals/refused-scan.entity.js';
import { forgetRefusals, forgetVisits, removeStudent } from './forget.js';

/**
 * Removes all that refers to a student's id. The caller has locked `student`, unless it was
 * deleted. Returns what would identify them again, or nothing if the id is unknown.
 */
export async function wipeStudent(
  session: Session,
  id: string,
  student: Student | undefined,
): Promise<Identifiers[] | undefined> {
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
  await session.delete(RosterLink, idsOf(links));
  if (student) await removeStudent(session, student);
  return [student ?? {}, ...links.map((link) => ({ entry: link.id }))];
}
