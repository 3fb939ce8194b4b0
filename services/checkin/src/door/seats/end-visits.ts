import {
  byId,
  clock,
  idsOf,
  message,
  newId,
  type Credential,
  type Session,
} from '@catraca/platform';
import { audit } from '../../audit/audit.js';
import { Room } from '../../campus/rooms/room.entity.js';
import { lockOne } from '../../campus/rows.js';
import { Student } from '../../campus/students/student.entity.js';
import { automaticEndOf, closed, lastSeenAt } from '../../campus/visits/lifecycle.js';
import { Visit } from '../../campus/visits/visit.entity.js';
import { lockAfterRooms } from '../lock-order.js';
import { Emptying } from '../scan.entities.js';
import { attendanceEvent, storeRevisions } from '../store-revisions.js';

const VISITS_PER_STEP = 200;

/**
 * Closes forgotten visits, dated when they were due however late it runs. It skips locked students:
 * the transaction that holds one closes their visit, or the next run does.
 */
export async function closeOverdue(session: Session): Promise<boolean> {
  const now = clock.now();
  const oldest = `WHERE dueAt <= ? ORDER BY dueAt LIMIT ${VISITS_PER_STEP}`;
  const overdue = await session.select(Visit, oldest, [now], ['openStudentId']);
  const studentIds = overdue.flatMap((it) => it.openStudentId ?? []);
  const students = await session.lock(Student, studentIds, 'skip');
  const open = await session.findBy(Visit, 'openStudentId', idsOf(students));
  const roomIds = open.map(({ roomId }) => roomId);
  const rooms = byId(await session.lock(Room, roomIds, 'skip'));
  const revisions = open.flatMap((before) => {
    const ending = rooms.has(before.roomId) && automaticEndOf(before, now);
    return ending ? { before, after: closed(before, ending, now) } : [];
  });
  await storeRevisions(session, rooms, revisions, attendanceEvent);
  return revisions.length > 0;
}

/** Ends every open visit in a room, and returns how many there were. */
export async function emptyRoom(
  session: Session,
  roomId: string,
  caller: Credential,
): Promise<number> {
  const room = await lockOne(session, Room, roomId, 'room');
  const open = await session.select(Visit, 'WHERE roomId = ? AND checkedOutAt IS NULL', [roomId]);
  const studentIds = open.flatMap((it) => it.openStudentId ?? []);
  await lockAfterRooms(session, studentIds);

  const now = clock.now();
  const at = open.reduce((time, visit) => Math.max(time, lastSeenAt(visit) + 1), now);
  const revisions = open.map((before) => ({
    before,
    after: closed(before, automaticEndOf(before, at) ?? { at, by: 'emptied' }, now),
  }));
  await session.insert(Emptying, [{ id: newId(), roomId, credentialId: caller.id, emptiedAt: at }]);
  await storeRevisions(session, byId([room]), revisions, attendanceEvent);
  await audit(session, caller, {
    action: message('room.emptied', 'Ended every visit in a room'),
    subject: { type: 'room', id: roomId, name: room.code },
    after: { ended: open.length },
  });
  return open.length;
}
