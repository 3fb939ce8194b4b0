import { byId, clock, newId, type Credential, type Session } from '@catraca/platform';
import { lastSeenAt } from '../door/ends.js';
import { lockOne } from '../guards.js';
import { Emptying } from '../rooms/emptying.entity.js';
import { Room } from '../rooms/room.entity.js';
import { Student } from '../students/student.entity.js';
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
  const lockOccupants = async (): Promise<Visit[]> => {
    const open = await session.select(Visit, 'WHERE roomId = ? AND checkedOutAt IS NULL', [roomId]);
    await session.lock(
      Student,
      open.flatMap((it) => it.openStudentId ?? []),
      'wait',
      ['id'],
    );
    return open;
  };
  // Students are locked before rooms. The second look adds whoever came in meanwhile.
  await lockOccupants();
  const room = await lockOne(session, Room, roomId, 'room');
  const open = await lockOccupants();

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
