import { byId, groupBy, type Session } from '@catraca/platform';
import { partition } from 'es-toolkit';
import { Student } from '../../campus/students/student.entity.js';
import { Visit } from '../../campus/visits/visit.entity.js';
import { seatHoldCutoff } from '../rule.js';
import type { RoomAtDoor, Scan } from '../scan.js';

interface ReclaimableVisits {
  closable: Visit[];
  /**
   * Another transaction holds their students.
   */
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
export async function lockReclaimable(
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
