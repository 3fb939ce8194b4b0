import { byId, clock, groupBy, idsOf, MINUTE_MS, type Lock, type Session } from '@catraca/platform';
import { partition } from 'es-toolkit';
import { Room } from '../../campus/rooms/room.entity.js';
import { Student } from '../../campus/students/student.entity.js';
import { MAY_BE_INSIDE_MS } from '../../campus/visits/lifecycle.js';
import { LONGEST_VISIT_MS, Visit } from '../../campus/visits/visit.entity.js';
import { visitsOfStudents } from '../../campus/visits/visits-of.js';
import { guesserOf, readGuesses } from '../refusals/guesses.js';
import { seatHoldCutoff } from '../rule.js';
import { Receipt } from '../scan.entities.js';
import { doorOf, ROOM_COLUMNS, STUDENT_COLUMNS, type RoomAtDoor, type Scan } from '../scan.js';
import type { Snapshot } from './snapshot.js';
import type { StudentLookupCache } from './student-lookup-cache.js';

interface ReclaimableVisits {
  closable: Visit[];
  /** Another transaction holds their students. */
  held: Visit[];
}

const LAST_SEEN = 'COALESCE(renewedAt, checkedInAt)';

/** A room's overdue visits, and the first `most` whose seats the door's rule would give away. */
function reclaimableIn(
  session: Session,
  room: RoomAtDoor,
  most: number,
  now: number,
): Promise<Visit[]>[] {
  const overdue = `${session.byIndex(Visit, ['dueAt'])} WHERE dueAt <= ? AND roomId = ?`;
  const unseen =
    `${session.byIndex(Visit, ['roomId', 'checkedOutAt'])} ` +
    `WHERE roomId = ? AND checkedOutAt IS NULL AND ${LAST_SEEN} <= ? ` +
    `ORDER BY ${LAST_SEEN}, studentId LIMIT ${most}`;
  const seenBy = seatHoldCutoff(room, now);
  return [
    session.select(Visit, overdue, [now, room.id]),
    ...(seenBy === undefined ? [] : [session.select(Visit, unseen, [room.id, seenBy])]),
  ];
}

/**
 * Finds the visits whose seats a batch may need in full rooms, and locks their students. `rooms`
 * are locked, and `own` are the open visits of the batch's students.
 */
async function lockReclaimable(
  session: Session,
  scans: Scan[],
  rooms: Map<string, RoomAtDoor>,
  own: Visit[],
  now: number,
): Promise<ReclaimableVisits> {
  const entries = groupBy(scans, (scan) => scan.direction === 'in' && scan.roomId);
  const reads = [...rooms.values()].flatMap((room) => {
    const lacking = room.occupancy + (entries.get(room.id)?.length ?? 0) - room.capacity;
    if (!entries.has(room.id) || lacking <= 0) return [];
    // The batch's own students may renew their seats, so read that many more candidates.
    const renewable = own.filter(({ roomId }) => roomId === room.id).length;
    return reclaimableIn(session, room, lacking + renewable, now);
  });
  if (reads.length === 0) return { closable: [], held: [] };

  const visits = (await Promise.all(reads)).flat();
  const studentIds = visits.flatMap((visit) => visit.openStudentId ?? []);
  // Waiting for a student while holding a room could deadlock, so locked ones are skipped.
  const locked = byId(await session.lock(Student, studentIds, 'skip', ['id']));
  const [closable, held] = partition(visits, (visit) => locked.has(visit.openStudentId ?? ''));
  return { closable, held };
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
 * another replica did. For students in the cache, all of that is one round trip.
 */
export async function lockSnapshot(
  session: Session,
  scans: Scan[],
  lock: Lock,
  cache: StudentLookupCache,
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
  const openVisits = new Map(open.map((visit) => [visit.openStudentId, visit]));
  const leavingLate = [...studentIds].flatMap(([scan, id]) =>
    scan.direction === 'out' && !openVisits.has(id) ? id : [],
  );
  const [{ closable, held }, endedVisits] = await Promise.all([
    lockReclaimable(session, scans, rooms, open, now),
    latestEnded(session, leavingLate, now),
  ]);
  for (const visit of closable) openVisits.set(visit.openStudentId, visit);

  return {
    now,
    studentIds,
    unconfirmed,
    students,
    rooms,
    openVisits,
    endedVisits,
    receipts: byId(receipts),
    guesses,
    contendedRooms,
    roomsWithLockedOccupant: new Set(held.map((visit) => visit.roomId)),
  };
}
