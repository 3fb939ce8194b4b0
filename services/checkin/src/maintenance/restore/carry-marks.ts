import { byId, idsOf, type Replaced, type Session } from '@catraca/platform';
import { reviewEveryClass } from '../../attendance/risk/follow-timetable.js';
import { storeMarks } from '../../attendance/rolls/mark-students.js';
import { Mark } from '../../attendance/rolls/mark.entity.js';
import { ChosenRules, readRules } from '../../timetable/attendance-rules.js';
import { Student } from '../../campus/students/student.entity.js';
import { Meeting } from '../../timetable/meetings/meeting.entity.js';

async function carryRules(session: Session, replaced: Replaced): Promise<void> {
  const [later] = await replaced.read((it) => it.select(ChosenRules, '', []));
  if (!later || later.version <= (await readRules(session)).version) return;
  await session.upsert(ChosenRules, [later]);
  await reviewEveryClass(session);
}

/**
 * Carries over the rules of attendance, and the marks of the students and meetings that the backup
 * has. Call it after the erasures. Returns what to tell the operator, if anything.
 */
export async function carryMarks(session: Session, replaced: Replaced): Promise<string[]> {
  await carryRules(session, replaced);
  const marks = await replaced.read((it) => it.select(Mark, '', []));
  const restored = byId(await session.findBy(Mark, 'id', idsOf(marks), ['id', 'markedAt']));
  const later = marks.filter(({ id, markedAt }) => markedAt > (restored.get(id)?.markedAt ?? 0));
  if (later.length === 0) return [];
  const [students, meetings] = await Promise.all([
    session
      .findBy(
        Student,
        'id',
        later.map((it) => it.studentId),
        ['id'],
      )
      .then(byId),
    session
      .findBy(
        Meeting,
        'id',
        later.map((it) => it.meetingId),
        ['id'],
      )
      .then(byId),
  ]);
  const carried = later.filter((it) => students.has(it.studentId) && meetings.has(it.meetingId));
  await storeMarks(session, carried);
  return [
    `Marks of attendance carried over: ${carried.length}. ` +
      `Of students or meetings that the backup lacks, and only in the audit trail: ${later.length - carried.length}.`,
  ];
}
