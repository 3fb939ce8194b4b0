import { byId, clock, idsOf, MINUTE_MS, type Lock, type Session } from '@catraca/platform';
import { Room } from '../../campus/rooms/room.entity.js';
import { Student } from '../../campus/students/student.entity.js';
import { MAY_BE_INSIDE_MS } from '../../campus/visits/lifecycle.js';
import { LONGEST_VISIT_MS, Visit } from '../../campus/visits/visit.entity.js';
import { visitsOfStudents } from '../../campus/visits/visits-of.js';
import { guesserOf, readGuesses } from '../refusals/guesses.js';
import { Receipt } from '../scan.entities.js';
import { doorOf, ROOM_COLUMNS, STUDENT_COLUMNS, type Scan } from '../scan.js';
import { NO_SCHEDULE } from '../schedule/room-schedule.js';
import type { ScheduleCache } from '../schedule/schedule-cache.js';
import { lockReclaimable } from './lock-reclaimable.js';
import type { Snapshot } from './snapshot.js';
import type { StudentLookupCache } from './student-lookup-cache.js';

async function readTimetabled(
  session: Session,
  { studentIds, rooms, now }: Pick<Snapshot, 'studentIds' | 'rooms' | 'now'>,
  cache: ScheduleCache,
): Promise<Snapshot['timetabled']> {
  const entries = [...studentIds].flatMap(([scan, studentId]) => {
    const room = scan.direction === 'in' && rooms.get(scan.roomId);
    return room ? { scan, studentId, room } : [];
  });
  const schedules = await cache.read(session, [...new Set(entries.map((it) => it.room))], now);
  return new Map(
    entries.map(({ scan, studentId, room }) => [
      scan,
      (schedules.get(room.id) ?? NO_SCHEDULE).at(now, studentId, room.classAccess),
    ]),
  );
}

/** By student id: the latest visit, if it ended so recently that the student may still be inside. */
async function latestEnded(
  session: Session,
  studentIds: string[],
  now: number,
): Promise<Map<string | null, Visit>> {
  const recent = 'checkedInAt > ? AND checkedOutAt > ? ORDER BY checkedInAt, checkedOutAt';
  const since = [now - LONGEST_VISIT_MS, now - MAY_BE_INSIDE_MS];
  const visits = await visitsOfStudents(session, studentIds, recent, since);
  return new Map(visits.map((visit) => [visit.studentId, visit]));
}

/**
 * Locks students, then rooms, as every writer must. Open visits and receipts are read after their
 * students are locked, and a kiosk's wrong guesses after its room is, so that they include whatever
 * another replica did. For students and rooms in the caches, all of that is one round trip.
 */
export async function lockSnapshot(
  session: Session,
  scans: Scan[],
  lock: Lock,
  cache: StudentLookupCache,
  schedules: ScheduleCache,
): Promise<Snapshot> {
  const { studentIds, uncached } = await cache.identify(session, scans);
  const ids = [...studentIds.values()];
  const roomIds = new Set([...scans.flatMap((it) => doorOf(it) ?? []), ...cache.lastSeenIn(ids)]);
  const keyIds = scans.flatMap((scan) => scan.key?.id ?? []);
  const guessers = scans.flatMap((scan) => guesserOf(scan) ?? []);
  const [students, visits, receipts, rooms, guesses] = await Promise.all([
    session.lock(Student, ids, lock, STUDENT_COLUMNS).then(byId),
    session.findBy(Visit, 'openStudentId', ids),
    session.findBy(Receipt, 'id', keyIds),
    session.lock(Room, [...roomIds], lock, ROOM_COLUMNS).then(byId),
    readGuesses(session, guessers, clock.now() - MINUTE_MS),
  ]);
  const open = visits.filter((visit) => students.has(visit.openStudentId ?? ''));
  cache.follow(open);
  const unconfirmed = new Set<Scan>();
  for (const [scan, id] of studentIds) {
    const student = students.get(id);
    // A student who was just looked up, and is locked elsewhere, need not be identified again.
    if (!cache.confirm(scan, student) && (student || !uncached.has(scan))) unconfirmed.add(scan);
  }

  // Rooms that the cache did not foresee would be locked out of id order, so they are not waited for.
  const unforeseen = open.map((visit) => visit.roomId).filter((id) => !roomIds.has(id));
  const alsoLocked = await session.lock(Room, unforeseen, 'skip', ROOM_COLUMNS);
  for (const room of alsoLocked) rooms.set(room.id, room);
  const unlocked = [...roomIds, ...unforeseen].filter((id) => !rooms.has(id));
  const contendedRooms = new Set(idsOf(await session.findBy(Room, 'id', unlocked)));

  const now = clock.now();
  const timetabled = await readTimetabled(session, { studentIds, rooms, now }, schedules);
  const openVisits = new Map(open.map((visit) => [visit.openStudentId, visit]));
  const leavingLate = [...studentIds].flatMap(([scan, id]) =>
    scan.direction === 'out' && !openVisits.has(id) ? id : [],
  );
  const [{ closable, held }, endedVisits] = await Promise.all([
    lockReclaimable(session, { timetabled, rooms, now }, open),
    latestEnded(session, leavingLate, now),
  ]);
  for (const visit of closable) openVisits.set(visit.openStudentId, visit);

  return {
    now,
    studentIds,
    unconfirmed,
    students,
    rooms,
    timetabled,
    openVisits,
    endedVisits,
    receipts: byId(receipts),
    guesses,
    contendedRooms,
    roomsWithLockedOccupant: new Set(held.map((visit) => visit.roomId)),
  };
}
