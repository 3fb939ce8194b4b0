import { COVER_MS, type Interval } from '@catraca/events';
import { chunks, clock, placeholders, type Session } from '@catraca/platform';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Enrolment } from './enrolments/enrolment.entity.js';
import { Meeting } from './meetings/meeting.entity.js';

const STUDENTS_PER_READ = 500;

/**
 * A request to work out again who is at risk in a class. Each request is a row of its own, so that
 * making one waits for no lock, and one made during a review is not lost.
 */
@Entity('attendance_reviews')
export class Review {
  @PrimaryColumn('bigint') id!: number;
  @Column('varchar') classId!: string;
  @Column('bigint') dueAt!: number;
}

export function requestReviews(
  session: Session,
  classIds: string[],
  dueAt = clock.now(),
): Promise<void> {
  return session.insert(
    Review,
    [...new Set(classIds)].map((classId) => ({ classId, dueAt })),
  );
}

/**
 * For a change of these students' past scans. A live scan needs none, since a meeting is counted
 * only once it has ended.
 */
export async function reviewScansOf(
  session: Session,
  studentIds: string[],
  { start, end }: Interval,
): Promise<void> {
  const metThen =
    `SELECT 1 FROM ${session.table(Meeting)} meeting WHERE meeting.classId = theirs.classId AND ` +
    '((meeting.endsAt > ? AND meeting.startsAt < ?) OR meeting.earlierPlaces IS NOT NULL)';
  const reads = chunks(studentIds, STUDENTS_PER_READ).map((some) =>
    session.query<{ classId: string }>(
      `SELECT classId FROM (SELECT DISTINCT classId FROM ${session.table(Enrolment)} ` +
        `WHERE studentId IN ${placeholders(some.length)}) theirs WHERE EXISTS (${metThen})`,
      [...some, start, Math.min(end + COVER_MS, clock.now())],
    ),
  );
  await requestReviews(
    session,
    (await Promise.all(reads)).flat().map(({ classId }) => classId),
  );
}
