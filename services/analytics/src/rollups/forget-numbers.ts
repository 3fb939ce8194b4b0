import { placeholders, type Session } from '@catraca/platform';
import { Visit } from '../occupancy/entities.js';
import { StudentNumber } from './entities.js';

/** Deletes the numbers of those students who have no visit left, and with them their ids. */
export async function forgetUnusedNumbers(session: Session, studentIds: string[]): Promise<void> {
  const found = await session.findBy(StudentNumber, 'studentId', studentIds, ['id']);
  // Under this lock, of two transactions that take a student's last visits, the later sees both.
  const numbers = await session.lock(
    StudentNumber,
    found.map(({ id }) => id),
  );
  if (numbers.length === 0) return;
  const table = session.table(StudentNumber);
  const visits = `SELECT 1 FROM ${session.table(Visit)} WHERE studentId = ${table}.studentId`;
  const unused = await session.select(
    StudentNumber,
    `WHERE id IN ${placeholders(numbers.length)} AND NOT EXISTS (${visits})`,
    numbers.map(({ id }) => id),
    ['id'],
  );
  await session.delete(
    StudentNumber,
    unused.map(({ id }) => id),
  );
}
