import { byId, clock, newId, type Credential, type Session } from '@catraca/platform';
import { Room } from '../../campus/rooms/room.entity.js';
import { lockOne } from '../../campus/rows.js';
import { automaticEndOf, closed, lastSeenAt } from '../../campus/visits/lifecycle.js';
import { Visit } from '../../campus/visits/visit.entity.js';
import { lockAfterRooms } from '../lock-order.js';
import { Emptying } from '../scan.entities.js';
import { storeRevisions } from '../store-revisions.js';
import { attendanceEvent } from '../visit-events.js';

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
  return open.length;
}
