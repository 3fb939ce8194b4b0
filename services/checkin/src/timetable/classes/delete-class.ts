import { idsOf, type Session } from '@catraca/platform';
import { Enrolment, EnrolmentRemoval } from '../enrolments/enrolment.entity.js';
import { Meeting } from '../meetings/meeting.entity.js';
import { Listing } from '../sources/listing.entity.js';
import type { TimetableStore } from '../store.js';
import { Class, ClassTeacher } from './class.entity.js';

/** Visits are kept. The caller has called `lockTimetable`. */
export async function deleteClass(
  session: Session,
  store: TimetableStore,
  classId: string,
): Promise<void> {
  // Before any room: a recount holds the class while it waits for a student, who may wait for a room.
  await session.lock(Class, [classId]);
  const meetings = await session.findBy(Meeting, 'classId', [classId]);
  await store.save(session, {
    meetings: meetings.map((before) => ({
      before,
      after: { ...before, listed: { ...before.listed, state: 'withdrawn' }, decision: null },
    })),
  });
  await session.delete(Meeting, idsOf(meetings));
  for (const entity of [Listing, Enrolment, EnrolmentRemoval, ClassTeacher]) {
    await session.run(`DELETE FROM ${session.table(entity)} WHERE classId = ?`, [classId]);
  }
  await session.delete(Class, [classId]);
  await store.save(session, { deletedClassIds: [classId] });
}
