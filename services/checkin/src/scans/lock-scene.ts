import { byId, clock, type Lock, type Session } from '@catraca/platform';
import { GUESS_WINDOW_MS, guesserOf, readGuesses } from '../refusals/guesses.js';
import { Room } from '../rooms/room.entity.js';
import { Student } from '../students/student.entity.js';
import { latestEnded } from '../visits/latest-ended.js';
import { Visit } from '../visits/visit.entity.js';
import { lockYielding } from './lock-yielding.js';
import type { Regulars } from './regulars.js';
import { Receipt } from './scan.entities.js';
import { doorOf, ENTRANT_COLUMNS, VENUE_COLUMNS, type Scan } from './scan.js';
import type { Scene } from './scene.js';

/**
 * Locks students, then rooms, as every writer must. Open visits and receipts are read only once their
 * students are locked, and a kiosk's wrong guesses once its room is, so whatever a rival replica did
 * about them has committed by then. For regulars all of that is one round trip.
 */
export async function lockScene(
  session: Session,
  scans: Scan[],
  lock: Lock,
  regulars: Regulars,
): Promise<Scene> {
  const { studentIds, newcomers } = await regulars.identify(session, scans);
  const ids = [...studentIds.values()];
  const roomIds = new Set([
    ...scans.flatMap((it) => doorOf(it) ?? []),
    ...regulars.lastSeenIn(ids),
  ]);
  const keyIds = scans.flatMap((scan) => scan.key?.id ?? []);
  const guessers = scans.flatMap((scan) => guesserOf(scan) ?? []);
  const [students, visits, receipts, rooms, guesses] = await Promise.all([
    session.lock(Student, ids, lock, ENTRANT_COLUMNS).then(byId),
    session.findBy(Visit, 'openStudentId', ids),
    session.findBy(Receipt, 'id', keyIds),
    session.lock(Room, [...roomIds], lock, VENUE_COLUMNS).then(byId),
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
  const alsoLocked = await session.lock(Room, unforeseen, 'skip', VENUE_COLUMNS);
  for (const room of alsoLocked) rooms.set(room.id, room);
  const unlocked = [...roomIds, ...unforeseen].filter((id) => !rooms.has(id));
  const contendedRooms = new Set(byId(await session.findBy(Room, 'id', unlocked)).keys());

  const now = clock.now();
  const openVisits = new Map(open.map((visit) => [visit.openStudentId, visit]));
  const leavingLate = [...studentIds].flatMap(([scan, id]) =>
    scan.direction === 'out' && !openVisits.has(id) ? id : [],
  );
  const [{ closable, held }, endedVisits] = await Promise.all([
    lockYielding(session, scans, rooms, open, now),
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
