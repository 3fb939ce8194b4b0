import { byId, clock, type Lock, type Session } from '@catraca/platform';
import { Room } from '../../campus/rooms/room.entity.js';
import { Student } from '../../campus/students/student.entity.js';
import { Visit } from '../../campus/visits/visit.entity.js';
import { GUESS_WINDOW_MS, guesserOf, readGuesses } from '../refusals/guesses.js';
import { Receipt } from '../scan.entities.js';
import { doorOf, ROOM_COLUMNS, STUDENT_COLUMNS, type Scan } from '../scan.js';
import { latestEnded } from './latest-ended.js';
import { lockReclaimable } from './lock-reclaimable.js';
import type { Snapshot } from './snapshot.js';
import type { StudentLookupCache } from './student-lookup-cache.js';

/**
 * Locks students, then rooms, as every writer must. Open visits and receipts are read only once their
 * students are locked, and a kiosk's wrong guesses once its room is, so whatever a rival replica did
 * about them has committed by then. For regulars all of that is one round trip.
 */
export async function lockSnapshot(
  session: Session,
  scans: Scan[],
  lock: Lock,
  regulars: StudentLookupCache,
): Promise<Snapshot> {
  const { studentIds, newcomers } = await regulars.identify(session, scans);
  const ids = [...studentIds.values()];
  const roomIds = new Set([
    ...scans.flatMap((it) => doorOf(it) ?? []),
    ...regulars.lastSeenIn(ids),
  ]);
  const keyIds = scans.flatMap((scan) => scan.key?.id ?? []);
  const guessers = scans.flatMap((scan) => guesserOf(scan) ?? []);
  const [students, visits, receipts, rooms, guesses] = await Promise.all([
    session.lock(Student, ids, lock, STUDENT_COLUMNS).then(byId),
    session.findBy(Visit, 'openStudentId', ids),
    session.findBy(Receipt, 'id', keyIds),
    session.lock(Room, [...roomIds], lock, ROOM_COLUMNS).then(byId),
    readGuesses(session, guessers, clock.now() - GUESS_WINDOW_MS),
  ]);
  const open = visits.filter((visit) => students.has(visit.openStudentId ?? ''));
  regulars.follow(open);
  const unconfirmed = new Set<Scan>();
  for (const [scan, id] of studentIds) {
    const student = students.get(id);
    // Another look would tell no more about a newcomer who is only locked by someone else.
    if (!regulars.confirm(scan, student) && (student || !newcomers.has(scan)))
      unconfirmed.add(scan);
  }

  // A room that was entered through another process is out of order, so it is not waited for.
  const unforeseen = open.map((visit) => visit.roomId).filter((id) => !roomIds.has(id));
  const alsoLocked = await session.lock(Room, unforeseen, 'skip', ROOM_COLUMNS);
  for (const room of alsoLocked) rooms.set(room.id, room);
  const unlocked = [...roomIds, ...unforeseen].filter((id) => !rooms.has(id));
  const contendedRooms = new Set(byId(await session.findBy(Room, 'id', unlocked)).keys());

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
    clearingRooms: new Set(held.map((visit) => visit.roomId)),
  };
}
