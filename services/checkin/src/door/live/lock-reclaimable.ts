import { byId, groupBy, type Session } from '@catraca/platform';
import { Student } from '../../campus/students/student.entity.js';
import { Visit } from '../../campus/visits/visit.entity.js';
import { holdExpiredFor } from '../rule.js';
import type { RoomAtDoor, Scan } from '../scan.js';

export interface ReclaimableVisits {
  closable: Visit[];
  /** Another transaction holds their students. */
  held: Visit[];
}

const LAST_SEEN = 'COALESCE(renewedAt, checkedInAt)';

/** Those that are overdue, and the first `most` that the door's rule would displace. */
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
  const seenBy = holdExpiredFor(room, now);
  return [
    session.select(Visit, overdue, [now, room.id]),
    ...(seenBy === undefined ? [] : [session.select(Visit, unseen, [room.id, seenBy])]),
  ];
}

/** The visits whose seats a batch may need. `rooms` are locked, and `own` are its students' open visits. */
export async function lockReclaimable(
  session: Session,
  scans: Scan[],
  rooms: Map<string, RoomAtDoor>,
  own: Visit[],
  now: number,
): Promise<ReclaimableVisits> {
  const entries = groupBy(
    scans.filter((scan) => scan.direction === 'in'),
    (scan) => scan.roomId,
  );
  const reads = [...rooms.values()].flatMap((room) => {
    const lacking = room.occupancy + (entries.get(room.id)?.length ?? 0) - room.capacity;
    if (!entries.has(room.id) || lacking <= 0) return [];
    // The batch's own students may renew their seats, and the next in line must then be at hand.
    const renewable = own.filter(({ roomId }) => roomId === room.id).length;
    return reclaimableIn(session, room, lacking + renewable, now);
  });
  if (reads.length === 0) return { closable: [], held: [] };

  const visits = (await Promise.all(reads)).flat();
  const studentIds = visits.flatMap((visit) => visit.openStudentId ?? []);
  // These students come after the rooms, against the order, so they are not waited for.
  const locked = byId(await session.lock(Student, studentIds, 'skip', ['id']));
  const isLocked = (visit: Visit): boolean => locked.has(visit.openStudentId ?? '');
  return { closable: visits.filter(isLocked), held: visits.filter((it) => !isLocked(it)) };
}
