import { nextEventTime, type Deed } from '@catraca/events';
import {
  isoTime,
  message,
  notFound,
  Problem,
  type Credential,
  type Session,
} from '@catraca/platform';
import { namesOfCredentials } from '../../audit/actor-names.js';
import { audit } from '../../audit/audit.js';
import { Student } from '../../campus/students/student.entity.js';
import { Class } from '../../timetable/classes/class.entity.js';
import { Meeting } from '../../timetable/meetings/meeting.entity.js';
import { requestReviews } from '../../timetable/reviews.js';
import { Mark, markId } from './mark.entity.js';
import { opensAt, refuseCancelled } from './opening.js';
import { readRolls } from './read-rolls.js';
import type { NewMarks } from './roll.schemas.js';
import type { Line } from './take-rolls.js';

/** No import withdraws their meetings from then on. The caller has called `lockTimetable`. */
export async function storeMarks(session: Session, marks: Mark[]): Promise<void> {
  const meetingIds = new Set(marks.map(({ meetingId }) => meetingId));
  await session.upsert(Mark, marks);
  await session.update(
    Meeting,
    [...meetingIds].map((id) => ({ id, marked: true })),
    ['marked'],
  );
  await requestReviews(
    session,
    marks.map(({ classId }) => classId),
  );
}

/** The lines of the roll that the marks would change, by student id. */
async function linesToChange(
  session: Session,
  meeting: Meeting,
  { studentIds, status, reason }: NewMarks,
): Promise<Map<string, Line>> {
  refuseCancelled(meeting);
  const students = await session.lock(Student, studentIds, 'wait', ['id']);
  if (students.length < new Set(studentIds).size) throw notFound('student');
  const { now, rules, rolls } = await readRolls(session, meeting.classId, meeting.id);
  if (now < opensAt(meeting, rules) && status !== null && status !== 'excused') {
    throw new Problem(409, 'meeting_not_begun', 'Before a meeting, a student can only be excused.');
  }
  const changing = new Map<string, Line>();
  for (const id of studentIds) {
    const line = rolls[0]?.lines.get(id);
    if (!line)
      throw new Problem(
        409,
        'not_on_roll',
        'The student is not enrolled in the class on that day.',
      );
    if (line.status === 'forgotten') {
      throw new Problem(409, 'meeting_forgotten', 'This meeting is past the retention period.');
    }
    const isSame = line.mark
      ? line.mark.status === status && line.mark.reason === reason
      : status === null;
    if (!isSame) changing.set(id, line);
  }
  return changing;
}

/** A repeat changes nothing. The caller has called `lockTimetable`. */
export async function markStudents(
  session: Session,
  meeting: Meeting,
  asked: NewMarks,
  caller: Credential,
): Promise<void> {
  const { id: meetingId, classId } = meeting;
  const { status, reason } = asked;
  const changing = [...(await linesToChange(session, meeting, asked))];
  const author = (await namesOfCredentials(session, [caller.id])).get(caller.id) ?? null;
  await storeMarks(
    session,
    changing.map(([studentId, { mark }]) => ({
      id: markId(meetingId, studentId),
      meetingId,
      classId,
      studentId,
      status,
      reason,
      author,
      markedAt: nextEventTime(mark?.markedAt ?? 0),
    })),
  );

  const [own] = await session.findBy(Class, 'id', [classId], ['code']);
  const deedOf = ([id, line]: [string, Line]): Deed => ({
    action: status
      ? message('attendance.marked', "Marked a student's attendance")
      : message('attendance.unmarked', "Took back a mark of a student's attendance"),
    subject: { type: 'student', id },
    // The trail leaves out a field that is the same on both sides.
    before: line.status === status ? undefined : { attendance: line.status },
    after: { class: own?.code, startsAt: isoTime(meeting.startsAt), attendance: status, reason },
  });
  await audit(session, caller, changing.map(deedOf));
}
