import { byId, groupBy, type Session } from '@catraca/platform';
import { partition, uniqBy } from 'es-toolkit';
import { Student } from '../../campus/students/student.entity.js';
import { Visit } from '../../campus/visits/visit.entity.js';
import { ANYBODY, cutoffsFor, NOBODY, type Cutoffs } from '../rule.js';
import type { RoomAtDoor } from '../scan.js';
import type { Timetabled } from '../schedule/timetabled.js';
import { LAST_SEEN, YIELDS_SEAT } from '../seats/yields-seat.js';
import type { Snapshot } from './snapshot.js';

interface ReclaimableVisits {
  closable: Visit[];
  /** Another transaction holds their students. */
  held: Visit[];
}

function readYielding(
  session: Session,
  roomId: string,
  { seenBy, endsBy }: Cutoffs,
  most: number,
): Promise<Visit[]> {
  const clauses =
    `${session.byIndex(Visit, ['roomId', 'checkedOutAt'])} ` +
    `WHERE roomId = ? AND checkedOutAt IS NULL AND ${YIELDS_SEAT} ` +
    `ORDER BY ${LAST_SEEN}, studentId LIMIT ${most}`;
  return session.select(Visit, clauses, [roomId, seenBy, endsBy]);
}

/** A room's overdue visits, and the first few whose seats the door's rule would give to `entries`. */
function reclaimableIn(
  session: Session,
  room: RoomAtDoor,
  entries: Timetabled[],
  { own, now }: { own: Visit[]; now: number },
): Promise<Visit[]>[] {
  const lacking = room.occupancy + entries.length - room.capacity;
  // Whether a seat is spare depends on who holds each of the others.
  if (entries.some(({ kept }) => kept && lacking + kept.studentIds.size > 0))
    return [readYielding(session, room.id, { seenBy: ANYBODY, endsBy: ANYBODY }, room.occupancy)];
  if (lacking <= 0) return [];

  // The batch's own students may renew their seats, so read that many more candidates.
  const most = lacking + own.filter(({ roomId }) => roomId === room.id).length;
  const cutoffs = entries
    .map((claim) => cutoffsFor(claim, room, now))
    .filter(({ seenBy, endsBy }) => seenBy !== NOBODY || endsBy !== NOBODY);
  const overdue = `${session.byIndex(Visit, ['dueAt'])} WHERE dueAt <= ? AND roomId = ?`;
  return [
    session.select(Visit, overdue, [now, room.id]),
    ...uniqBy(cutoffs, ({ seenBy, endsBy }) => `${seenBy} ${endsBy}`).map((it) =>
      readYielding(session, room.id, it, most),
    ),
  ];
}

/**
 * Finds the visits whose seats a batch may need in full rooms, and locks their students. `rooms`
 * are locked, and `own` are the open visits of the batch's students.
 */
export async function lockReclaimable(
  session: Session,
  { timetabled, rooms, now }: Pick<Snapshot, 'timetabled' | 'rooms' | 'now'>,
  own: Visit[],
): Promise<ReclaimableVisits> {
  const entriesOf = groupBy([...timetabled], ([scan]) => rooms.get(scan.roomId ?? ''));
  const reads = [...entriesOf].flatMap(([room, scans]) => {
    const entries = scans.map(([, entry]) => entry);
    return room ? reclaimableIn(session, room, entries, { own, now }) : [];
  });
  if (reads.length === 0) return { closable: [], held: [] };

  const visits = (await Promise.all(reads)).flat();
  const studentIds = visits.flatMap((visit) => visit.openStudentId ?? []);
  // Waiting for a student while holding a room could deadlock, so locked ones are skipped.
  const locked = byId(await session.lock(Student, studentIds, 'skip', ['id']));
  const [closable, held] = partition(visits, (visit) => locked.has(visit.openStudentId ?? ''));
  return { closable, held };
}
