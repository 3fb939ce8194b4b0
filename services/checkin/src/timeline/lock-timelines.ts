import { byId, clock, groupBy, placeholders, type Session } from '@catraca/platform';
import { RoomHistory } from '../rooms/room-history.js';
import { Room, RoomVersion } from '../rooms/room.entity.js';
import { ScanFact } from '../scans/scan.entities.js';
import { LONGEST_VISIT_MS, Visit } from '../visits/visit.entity.js';
import { Timeline } from './timeline.js';

export interface Past {
  now: number;
  /** By student id. */
  timelines: Map<string, Timeline>;
  /** Locked. A room that was deleted is only in `history`. */
  rooms: Map<string, Room>;
  history: RoomHistory;
}

/** Goes back from `time` to a moment at which the student was nowhere, so that no earlier fact matters. */
function quietMoment(visits: Visit[], time: number): number {
  return visits.reduceRight(
    (moment, { checkedInAt, checkedOutAt }) =>
      (checkedOutAt ?? Infinity) >= moment ? Math.min(moment, checkedInAt) : moment,
    time,
  );
}

async function readTimeline(
  session: Session,
  studentId: string,
  time: number,
  candidates: Visit[],
): Promise<{ studentId: string; facts: ScanFact[]; visits: Visit[] }> {
  const visits = candidates.toSorted(
    (a, b) => a.checkedInAt - b.checkedInAt || a.id.localeCompare(b.id),
  );
  const start = quietMoment(visits, time);
  const facts = await session.select(ScanFact, 'WHERE studentId = ? AND scannedAt >= ?', [
    studentId,
    start,
  ]);
  return {
    studentId,
    facts: facts.sort((a, b) => a.id - b.id),
    visits: visits.filter(({ checkedInAt }) => checkedInAt >= start),
  };
}

/**
 * Reads all that a change can affect, for students whom the caller has locked, and locks its rooms.
 * `since` holds the time of each student's earliest change, and `roomIds` the rooms that it names.
 */
export async function lockTimelines(
  session: Session,
  since: Map<string, number>,
  roomIds: string[],
  maxStayMs: number,
): Promise<Past> {
  const studentIds = [...since.keys()];
  const recent = `WHERE studentId IN ${placeholders(since.size)} AND checkedInAt >= ? AND NOT voided`;
  const earliest = Math.min(...since.values()) - LONGEST_VISIT_MS;
  const found = byId([
    ...(since.size > 0 ? await session.select(Visit, recent, [...studentIds, earliest]) : []),
    ...(await session.findBy(Visit, 'openStudentId', studentIds)),
  ]);
  const visitsOf = groupBy([...found.values()], (visit) => visit.studentId);
  const read = [];
  for (const [id, time] of since)
    read.push(await readTimeline(session, id, time, visitsOf.get(id) ?? []));

  const visited = read
    .flatMap(({ facts, visits }) => [...facts, ...visits])
    .flatMap((it) => it.roomId ?? []);
  const rooms = byId(await session.lock(Room, [...roomIds, ...visited]));
  const versions = await session.findBy(RoomVersion, 'roomId', [...roomIds, ...visited]);
  const history = new RoomHistory(
    versions.map(({ state }) => state),
    maxStayMs,
  );
  const now = clock.now();
  const timelines = new Map(
    read.map(({ studentId, facts, visits }) => [
      studentId,
      new Timeline(studentId, facts, visits, history, now),
    ]),
  );
  return { now, timelines, rooms, history };
}
