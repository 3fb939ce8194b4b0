import { byId, idsOf, type Replaced, type Session } from '@catraca/platform';
import { Room } from '../../campus/rooms/room.entity.js';
import { Class } from '../../timetable/classes/class.entity.js';
import { Closure } from '../../timetable/closures/closure.entity.js';
import { lockTimetable } from '../../timetable/lock.js';
import { Meeting } from '../../timetable/meetings/meeting.entity.js';
import { Listing } from '../../timetable/sources/listing.entity.js';
import type { TimetableStore } from '../../timetable/store.js';
import { carryEnrolments } from './carry-enrolments.js';
import { carryTeachers } from './carry-teachers.js';

/** Their meetings follow once the server runs. */
async function laterClosures(session: Session, replaced: Replaced): Promise<Closure[]> {
  const restored = byId(await session.select(Closure, '', []));
  return (await replaced.read((it) => it.select(Closure, '', [])))
    .filter(({ id, version }) => version > (restored.get(id)?.version ?? 0))
    .map((it) => ({ ...it, settled: false }));
}

/** Of the meetings that the backup lacks, those that staff added, if it has their class and rooms. */
async function addedByStaff(
  session: Session,
  replaced: Replaced,
  lacking: Meeting[],
): Promise<Meeting[]> {
  const classIds = lacking.map((it) => it.classId);
  const roomIds = lacking.flatMap((it) => it.roomIds);
  const listings = await replaced.read((it) =>
    it.findBy(Listing, 'classId', classIds, ['meetingId']),
  );
  const imported = new Set(listings.map((it) => it.meetingId));
  const classes = byId(await session.findBy(Class, 'id', classIds, ['id']));
  const rooms = byId(await session.findBy(Room, 'id', roomIds, ['id']));
  return lacking.filter(
    (it) =>
      !imported.has(it.id) &&
      it.cancelledBy !== 'withdrawn' &&
      classes.has(it.classId) &&
      it.roomIds.every((id) => rooms.has(id)),
  );
}

/** A meeting at the same time as another of its class would count its students twice. */
async function withoutTwins(session: Session, meetings: Meeting[]): Promise<Meeting[]> {
  const startOf = ({ classId, startsAt }: Meeting): string => `${classId} ${startsAt}`;
  const stored = await session.findBy(
    Meeting,
    'classId',
    meetings.map((it) => it.classId),
  );
  const taken = new Set(stored.filter((it) => !it.cancelledBy).map(startOf));
  return meetings.filter((it) => !taken.has(startOf(it)));
}

/**
 * Carries over closures, the meetings that staff added, and what they decided about the others. No
 * import could bring those back. Returns what to tell the operator, if anything.
 */
export async function carryTimetable(
  session: Session,
  replaced: Replaced,
  store: TimetableStore,
): Promise<string[]> {
  await lockTimetable(session);
  await carryTeachers(session, replaced, store);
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
  const lacking = decided.filter(({ id }) => !restored.has(id));
  const added = await withoutTwins(session, await addedByStaff(session, replaced, lacking));
  await store.save(session, { meetings: added.map((after) => ({ after })) });
  if (closures.length + meetings.length + lacking.length === 0) return [];
  return [
    `Carried over: closures added or deleted ${closures.length}, meetings moved or cancelled ${meetings.length}, meetings added ${added.length}. ` +
      `Other meetings that staff added or changed, and that the backup lacks: ${lacking.length - added.length}. The audit trail names them. ` +
      'Repeat the timetable imports made after the backup.',
  ];
}
