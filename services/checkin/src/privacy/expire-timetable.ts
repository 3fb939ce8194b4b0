import { idsOf, type Session } from '@catraca/platform';
import { ClassTeacher } from '../timetable/classes/class.entity.js';
import { FeedMeeting, NOT_APPLIED } from '../timetable/synced/synced.entities.js';
import { classesOverBy } from './personal-data/enrolments.js';

const ROWS_PER_STEP = 500;

/** Removes who taught the classes that are long over, and what feeds said of that time. Returns true if more may be left. */
export async function expireTimetable(session: Session, cutoff: number): Promise<boolean> {
  const over = `WHERE classId IN (${classesOverBy(session)}) LIMIT ${ROWS_PER_STEP}`;
  const past = `WHERE endsAt < ? AND (roomsSeen IS NULL OR roomsSeen > ${NOT_APPLIED}) LIMIT ${ROWS_PER_STEP}`;
  const teachers = await session.select(ClassTeacher, over, [cutoff], ['id']);
  const meetings = await session.select(FeedMeeting, past, [cutoff], ['id']);
  await session.delete(ClassTeacher, idsOf(teachers));
  await session.delete(FeedMeeting, idsOf(meetings));
  return Math.max(teachers.length, meetings.length) === ROWS_PER_STEP;
}
