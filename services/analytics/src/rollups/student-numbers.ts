import { idsOf, placeholders, type Session } from '@catraca/platform';
import { Visit } from '../facts/entities.js';
import { StudentNumber } from './entities.js';

/** Deletes the numbers of those students who have no visit left, and with them their ids. */
export async function forgetUnusedNumbers(session: Session, studentIds: string[]): Promise<void> {
  const found = await session.findBy(StudentNumber, 'studentId', studentIds, ['id']);
  // If two transactions unlink a student's last visits, this lock lets the later one see both.
  const ids = idsOf(await session.lock(StudentNumber, idsOf(found)));
  if (ids.length === 0) return;
  const table = session.table(StudentNumber);
  const visits = `SELECT 1 FROM ${session.table(Visit)} WHERE studentId = ${table}.studentId`;
  const unused = `WHERE id IN ${placeholders(ids.length)} AND NOT EXISTS (${visits})`;
  await session.delete(StudentNumber, idsOf(await session.select(StudentNumber, unused, ids)));
}
