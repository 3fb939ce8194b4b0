import { byId, chunks, clock, groupBy, idsOf, placeholders, type Session } from '@catraca/platform';
import type { Room } from '../../campus/rooms/room.entity.js';
import { dueIn, lastSeenAt } from '../../campus/visits/lifecycle.js';
import { Visit } from '../../campus/visits/visit.entity.js';
import { ScanFact } from '../scan.entities.js';
import { readSchedules } from './read-schedules.js';

const IDS_PER_READ = 500;

async function readUnderWay(session: Session, rooms: Room[], now: number): Promise<Visit[]> {
  const reads = chunks(idsOf(rooms), IDS_PER_READ).map((some) =>
    session.select(
      Visit,
      `${session.byIndex(Visit, ['roomId', 'checkedOutAt'])} ` +
        `WHERE roomId IN ${placeholders(some.length)} AND checkedOutAt IS NULL AND dueAt > ?`,
      [...some, now],
    ),
  );
  return (await Promise.all(reads)).flat();
}

const earliestScan = (visits: Visit[]): number =>
  visits.reduce((time, visit) => Math.min(time, lastSeenAt(visit)), Infinity);

/** An upload derives a visit from its scans again, so the last of them must say the same. */
async function restampLastScans(session: Session, visits: Visit[]): Promise<void> {
  const reads = chunks(visits, IDS_PER_READ).map((some) =>
    session.select(
      ScanFact,
      `${session.byIndex(ScanFact, ['studentId', 'scannedAt'])} ` +
        `WHERE studentId IN ${placeholders(some.length)} AND scannedAt >= ? AND direction = 'in'`,
      [...some.map((it) => it.studentId), earliestScan(some)],
      ['id', 'studentId', 'roomId', 'scannedAt'],
    ),
  );
  const factsOf = groupBy((await Promise.all(reads)).flat(), (fact) => fact.studentId);
  const stamped = visits.flatMap((visit) =>
    (factsOf.get(visit.studentId ?? '') ?? [])
      .filter((fact) => fact.roomId === visit.roomId && fact.scannedAt === lastSeenAt(visit))
      .map(({ id }) => ({ id, classEndsAt: visit.classEndsAt, shutsAt: visit.shutsAt })),
  );
  await session.update(ScanFact, stamped, ['classEndsAt', 'shutsAt']);
}

/** Gives the visits under way in these locked rooms the ends that the timetable now implies. */
export async function redateVisits(session: Session, rooms: Room[]): Promise<void> {
  const now = clock.now();
  const visits = await readUnderWay(session, rooms, now);
  if (visits.length === 0) return;
  const schedules = await readSchedules(session, rooms, { start: earliestScan(visits), end: now });
  const roomsById = byId(rooms);
  const redated = visits.flatMap((visit) => {
    const room = roomsById.get(visit.roomId) as Room;
    const ends = schedules
      .get(room.id)
      ?.at(lastSeenAt(visit), visit.studentId ?? '', room.classAccess);
    const isSame = ends?.classEndsAt === visit.classEndsAt && ends.shutsAt === visit.shutsAt;
    return !ends || isSame ? [] : { ...visit, ...dueIn(room, now, visit.stayUntil, ends) };
  });
  await session.update(Visit, redated, ['dueAt', 'classEndsAt', 'shutsAt']);
  await restampLastScans(session, redated);
}
