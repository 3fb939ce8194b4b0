import { idsOf, isoTime, message } from '@catraca/platform';
import { EarlierMatricula } from '../../campus/students/earlier-matriculas.js';
import { Student } from '../../campus/students/student.entity.js';
import { presentStudent } from '../../campus/students/student.schemas.js';
import type { PersonalData } from './kind.js';

const ROWS_PER_STEP = 500;

export const record: PersonalData = {
  title: message('data.record', 'Name, matrícula, CPF, email, card and status'),
  origin: message(
    'data.record_origin',
    "The institution's records: typed in by its staff, imported from a spreadsheet, or sent by its academic system.",
  ),
  purpose: message(
    'data.record_purpose',
    'To recognise the student at a door, and to admit only those who are enrolled.',
  ),

  async copy(session, student, caller) {
    const theirs = 'WHERE studentId = ? ORDER BY id';
    const earlier = await session.select(EarlierMatricula, theirs, [student.id]);
    return {
      student: presentStudent(student, caller),
      hasBadge: student.badge !== null,
      earlierMatriculas: earlier.map(({ matricula, replacedAt }) => ({
        matricula,
        replacedAt: isoTime(replacedAt),
      })),
    };
  },

  async erase(session, studentId) {
    const earlier = await session.findBy(EarlierMatricula, 'studentId', [studentId], ['id']);
    await session.delete(EarlierMatricula, idsOf(earlier));
    return earlier.length > 0;
  },

  // A student who is still there keeps theirs, for an erasure to bar.
  expire: (database, cutoff) =>
    database.transaction(async (session) => {
      const owner = `SELECT 1 FROM ${session.table(Student)} holder WHERE holder.id = studentId`;
      const clauses = `WHERE replacedAt < ? AND NOT EXISTS (${owner}) LIMIT ${ROWS_PER_STEP}`;
      const expired = await session.select(EarlierMatricula, clauses, [cutoff], ['id']);
      await session.delete(EarlierMatricula, idsOf(expired));
      return expired.length === ROWS_PER_STEP;
    }),
};
