import { byId, idsOf, type Replaced, type Session } from '@catraca/platform';
import { Class, ClassTeacher } from '../../timetable/classes/class.entity.js';
import { BY_STAFF } from '../../timetable/classes/teachers.js';
import { Closure } from '../../timetable/closures/closure.entity.js';
import { lockTimetable } from '../../timetable/lock.js';
import { Meeting } from '../../timetable/meetings/meeting.entity.js';
import type { TimetableStore } from '../../timetable/store.js';
import { carryEnrolments } from './carry-enrolments.js';

/** Their meetings follow once the server runs. */
async function laterClosures(session: Session, replaced: Replaced): Promise<Closure[]> {
  const restored = byId(await session.select(Closure, '', []));
  return (await replaced.read((it) => it.select(Closure, '', [])))
    .filter(({ id, version }) => version > (restored.get(id)?.version ?? 0))
    .map((it) => ({ ...it, settled: false }));
}

/** A teacher whom staff took off a class does not get its register back. */
async function carryRemovedTeachers(session: Session, replaced: Replaced): Promise<void> {
  const byStaff = 'WHERE origin = ? AND removed = 1';
  const removals = await replaced.read((it) => it.select(ClassTeacher, byStaff, [BY_STAFF]));
  const classIds = removals.map((it) => it.classId);
  const classes = byId(await session.findBy(Class, 'id', classIds, ['id']));
  await session.insertMissing(
    ClassTeacher,
    removals.filter((it) => classes.has(it.classId)),
  );
}

/**
 * Carries over closures, and what staff decided about the meetings that the backup has. No import
 * could bring those back. Returns what to tell the operator, if anything.
 */
export async function carryTimetable(
  session: Session,
  replaced: Replaced,
  store: TimetableStore,
): Promise<string[]> {
  await lockTimetable(session);
  await carryRemovedTeachers(session, replaced);
  await carryEnrolments(session, replaced, store);
  const closures = await laterClosures(session, replaced);
  const decided = await replaced.read((it) =>
    it.select(Meeting, 'WHERE decidedAt IS NOT NULL', []),
  );
  const restored = byId(await session.findBy(Meeting, 'id', idsOf(decided)));
  const meetings = decided.flatMap(({ id, decision, decidedAt, earlierPlaces }) => {
    const before = restored.get(id);
    const isLater = before && (decidedAt ?? 0) > (before.decidedAt ?? 0);
    return isLater ? { before, after: { ...before, decision, decidedAt, earlierPlaces } } : [];
  });
  await store.save(session, { closures, meetings });
  const lost = decided.length - restored.size;
  if (closures.length + meetings.length + lost === 0) return [];
  return [
    `Carried over: closures added or deleted ${closures.length}, meetings moved or cancelled ${meetings.length}. ` +
      `Meetings that staff added or changed, and that the backup lacks: ${lost}. The audit trail names them. ` +
      'Repeat the timetable imports made after the backup.',
  ];
}
