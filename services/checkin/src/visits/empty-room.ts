import { byId, clock, newId, type Credential, type Session } from '@catraca/platform';
import { lastSeenAt } from '../door/ends.js';
import { lockOne } from '../guards.js';
import { Emptying } from '../rooms/emptying.entity.js';
import { Room } from '../rooms/room.entity.js';
import { lockAfterRooms } from '../students/lock-order.js';
import { closed, lapseOf } from './lifecycle.js';
import { storeRevisions } from './store-revisions.js';
import { attendanceEvent } from './visit-events.js';
import { Visit } from './visit.entity.js';

/** Ends every open visit in a room, and returns how many there were. */
export async function emptyRoom(
  session: Session,
  roomId: string,
  caller: Credential,
): Promise<number> {
  const room = await lockOne(session, Room, roomId, 'room');
  const open = await session.select(Visit, 'WHERE roomId = ? AND checkedOutAt IS NULL', [roomId]);
  await lockAfterRooms(
    session,
    open.flatMap((it) => it.openStudentId ?? []),
  );

  const now = clock.now();
  const at = open.reduce((time, visit) => Math.max(time, lastSeenAt(visit) + 1), now);
  const revisions = open.map((before) => ({
    before,
    after: closed(before, lapseOf(before, at) ?? { at, by: 'emptied' }, now),
  }));
  await session.insert(Emptying, [{ id: newId(), roomId, credentialId: caller.id, emptiedAt: at }]);
  await storeRevisions(session, byId([room]), revisions, attendanceEvent);
  return open.length;
}
