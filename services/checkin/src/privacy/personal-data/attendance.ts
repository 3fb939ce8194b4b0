import { idsOf, isoTime, message, type Session } from '@catraca/platform';
import { advanceHorizon } from '../../attendance/horizon.js';
import { classesOfStudent, readOwnAttendance } from '../../attendance/registers/read-register.js';
import { REGISTER_EXPORTED } from '../../attendance/registers/registers.controller.js';
import { Standing } from '../../attendance/risk/standing.entity.js';
import { Mark } from '../../attendance/rolls/mark.entity.js';
import { AuditEntry } from '../../audit/audit-entry.entity.js';
import { Enrolment } from '../../timetable/enrolments/enrolment.entity.js';
import { Meeting } from '../../timetable/meetings/meeting.entity.js';
import { requestReviews } from '../../timetable/reviews.js';
import { presentEntries } from '../trail/read-entries.js';
import type { PersonalData } from './kind.js';

const ROWS_PER_STEP = 500;

async function erase(session: Session, studentId: string): Promise<boolean> {
  const [marks, standings] = await Promise.all([
    session.findBy(Mark, 'studentId', [studentId], ['id']),
    session.findBy(Standing, 'studentId', [studentId], ['id']),
  ]);
  await session.delete(Mark, idsOf(marks));
  await session.delete(Standing, idsOf(standings));
  return marks.length + standings.length > 0;
}

async function expire(session: Session, cutoff: number): Promise<boolean> {
  const marks = await session.query<Pick<Mark, 'id' | 'classId'> & Pick<Meeting, 'startsAt'>>(
    `SELECT mark.id, mark.classId, meeting.startsAt FROM ${session.table(Mark)} mark ` +
      `JOIN ${session.table(Meeting)} meeting ON meeting.id = mark.meetingId WHERE meeting.startsAt < ? LIMIT ${ROWS_PER_STEP}`,
    [cutoff],
  );
  if (marks.length > 0) await advanceHorizon(session, Math.max(...marks.map((it) => it.startsAt)));
  await session.delete(Mark, idsOf(marks));
  await requestReviews(
    session,
    marks.map(({ classId }) => classId),
  );

  const standings = await session.select(
    Standing,
    `WHERE classEndsAt < ? LIMIT ${ROWS_PER_STEP}`,
    [cutoff],
    ['id'],
  );
  await session.delete(Standing, idsOf(standings));
  return marks.length === ROWS_PER_STEP || standings.length === ROWS_PER_STEP;
}

function readExports(session: Session, studentId: string): Promise<AuditEntry[]> {
  const theirs = `SELECT classId FROM ${session.table(Enrolment)} WHERE studentId = ?`;
  return session.select(AuditEntry, `WHERE action = ? AND subjectId IN (${theirs}) ORDER BY at`, [
    REGISTER_EXPORTED.code,
    studentId,
  ]);
}

export const attendance: PersonalData = {
  title: message('data.attendance', 'Attendance in classes'),
  origin: message(
    'data.attendance_origin',
    "Worked out from the student's scans and the timetable, and marked by teachers or staff, with their reasons.",
  ),
  purpose: message(
    'data.attendance_purpose',
    "To keep each class's register, which its teachers see, and to warn of too many absences.",
  ),

  async copy(session, { id }) {
    const classes = [];
    for (const stored of await classesOfStudent(session, id, 0)) {
      classes.push(await readOwnAttendance(session, stored, id, { timeZone: undefined }));
    }
    const marks = await session.select(Mark, 'WHERE studentId = ? ORDER BY markedAt', [id]);
    const standings = await session.findBy(Standing, 'studentId', [id]);
    return {
      attendance: classes,
      marks: marks.map(({ meetingId, status, reason, author, markedAt }) => ({
        meetingId,
        status,
        reason,
        author,
        markedAt: isoTime(markedAt),
      })),
      standings: standings.map(({ classId, listed, figures }) => ({ classId, listed, ...figures })),
      registerExports: await presentEntries(session, await readExports(session, id)),
    };
  },

  erase,
  async onDelete(session, { id }) {
    await erase(session, id);
  },
  expire: (database, cutoff) => database.transaction((session) => expire(session, cutoff)),
};
