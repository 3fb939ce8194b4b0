import { byId, groupBy, placeholders, type Session } from '@catraca/platform';
import { Student } from '../students/student.entity.js';
import { Visit } from '../visits/visit.entity.js';
import type { Scan, Venue } from './scan.js';

export interface OverdueVisits {
  closable: Visit[];
  /** Another transaction holds their students. */
  held: Visit[];
}

/** Only a room that this batch could fill is worth the look. */
async function overdueInCrowdedRooms(
  session: Session,
  scans: Scan[],
  rooms: Map<string, Venue>,
  now: number,
): Promise<Visit[]> {
  const entries = groupBy(
    scans.filter((scan) => scan.direction === 'in'),
    (scan) => scan.roomId,
  );
  const crowded = [...rooms.values()]
    .filter(
      ({ id, occupancy, capacity }) =>
        entries.has(id) && occupancy + (entries.get(id)?.length ?? 0) > capacity,
    )
    .map(({ id }) => id);
  if (crowded.length === 0) return [];
  const where = `WHERE dueAt <= ? AND roomId IN ${placeholders(crowded.length)}`;
  return session.select(Visit, `${session.byIndex(Visit, ['dueAt'])} ${where}`, [now, ...crowded]);
}

/** The overdue visits whose seats a batch may need. `rooms` are locked. */
export async function lockOverdue(
  session: Session,
  scans: Scan[],
  rooms: Map<string, Venue>,
  now: number,
): Promise<OverdueVisits> {
  const overdue = await overdueInCrowdedRooms(session, scans, rooms, now);
  const studentIds = overdue.flatMap((visit) => visit.openStudentId ?? []);
  // These students come after the rooms, against the order, so they are not waited for.
  const locked = byId(await session.lock(Student, studentIds, 'skip'));
  const isLocked = (visit: Visit): boolean => locked.has(visit.openStudentId ?? '');
  return { closable: overdue.filter(isLocked), held: overdue.filter((it) => !isLocked(it)) };
}
