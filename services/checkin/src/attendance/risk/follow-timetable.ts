import { chunks, placeholders, type Session } from '@catraca/platform';
import { Enrolment } from '../../timetable/enrolments/enrolment.entity.js';
import { requestReviews } from '../../timetable/reviews.js';
import type { TimetableFollower } from '../../timetable/store.js';
import { Mark } from '../rolls/mark.entity.js';
import { Standing } from './standing.entity.js';

const CLASSES_PER_READ = 400;

/** A class that has no students, and had none at risk, needs no review. */
async function reviewWhere(session: Session, condition: string, values: string[]): Promise<void> {
  const selects = [Enrolment, Standing].map(
    (it) => `SELECT DISTINCT classId FROM ${session.table(it)} ${condition}`,
  );
  const rows = await session.query<{ classId: string }>(selects.join(' UNION '), [
    ...values,
    ...values,
  ]);
  await requestReviews(
    session,
    rows.map(({ classId }) => classId),
  );
}

export const reviewEveryClass = (session: Session): Promise<void> => reviewWhere(session, '', []);

export const keepAttendanceInStep: TimetableFollower = async (session, change) => {
  for (const classId of change.deletedClassIds) {
    for (const entity of [Mark, Standing]) {
      await session.run(`DELETE FROM ${session.table(entity)} WHERE classId = ?`, [classId]);
    }
  }
  const changed = new Set([
    ...change.classIds,
    ...change.meetings.map(({ after }) => after.classId),
  ]);
  for (const some of chunks([...changed], CLASSES_PER_READ)) {
    await reviewWhere(session, `WHERE classId IN ${placeholders(some.length)}`, some);
  }
};
