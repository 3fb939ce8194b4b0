import { isAutomaticClosing } from '@catraca/events';
import { byId, clock, groupBy, placeholders, type Session } from '@catraca/platform';
import { Room, RoomVersion } from '../../campus/rooms/room.entity.js';
import { afterLastScan, MAY_BE_INSIDE_MS } from '../../campus/visits/ends.js';
import { LONGEST_VISIT_MS, Visit } from '../../campus/visits/visit.entity.js';
import { ScanFact } from '../scan.entities.js';
import { Emptying } from '../seats/emptying.entity.js';
import { RoomHistory } from './room-history.js';
import { Timeline } from './timeline.js';

export interface LockedTimelines {
  now: number;
  /** The time of the earliest change. */
  since: number;
  /** By student id. */
  timelines: Map<string, Timeline>;
  /** Locked. A room that was deleted is only in `history`. */
  rooms: Map<string, Room>;
  history: RoomHistory;
}

interface Stretch {
  studentId: string;
  facts: ScanFact[];
  visits: Visit[];
}

/** The last moment at which a scan could change the visit. */
function settledAt(visit: Visit): number {
  const end = visit.checkedOutAt ?? Infinity;
  if (!isAutomaticClosing(visit.closedBy)) return end;
  return Math.max(end, afterLastScan(visit, MAY_BE_INSIDE_MS));
}

/** Goes back from `time` to a moment at which the student was nowhere, so that no earlier fact matters. */
function quietMoment(visits: Visit[], time: number): number {
  return visits.reduceRight(
    (moment, visit) => (settledAt(visit) >= moment ? Math.min(moment, visit.checkedInAt) : moment),
    time,
  );
}

async function readStretch(
  session: Session,
  studentId: string,
  time: number,
  candidates: Visit[],
): Promise<Stretch> {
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

/** All of each student's past that a change at `since` or later can affect. */
export async function readStretches(
  session: Session,
  studentIds: string[],
  since: number,
): Promise<Stretch[]> {
  if (studentIds.length === 0) return [];
  const recent =
    `${session.byIndex(Visit, ['studentId', 'checkedInAt'])} ` +
    `WHERE studentId IN ${placeholders(studentIds.length)} AND checkedInAt >= ? AND NOT voided`;
  const found = await Promise.all([
    session.select(Visit, recent, [...studentIds, since - LONGEST_VISIT_MS]),
    session.findBy(Visit, 'openStudentId', studentIds),
  ]);
  const visitsOf = groupBy([...byId(found.flat()).values()], (visit) => visit.studentId);
  return Promise.all(
    studentIds.map((id) => readStretch(session, id, since, visitsOf.get(id) ?? [])),
  );
}

async function readHistory(
  session: Session,
  roomIds: string[],
  since: number,
  maxStayMs: number,
): Promise<RoomHistory> {
  if (roomIds.length === 0) return new RoomHistory([], maxStayMs);
  const recent = `WHERE roomId IN ${placeholders(roomIds.length)} AND emptiedAt >= ? ORDER BY emptiedAt`;
  const [versions, emptyings] = await Promise.all([
    session.findBy(RoomVersion, 'roomId', roomIds),
    session.select(Emptying, recent, [...roomIds, since - LONGEST_VISIT_MS]),
  ]);
  return new RoomHistory(
    versions.map(({ state }) => state),
    maxStayMs,
    emptyings,
  );
}

/** What is about to change: for these students, whom the caller has locked, in these rooms, from then on. */
interface Change {
  studentIds: string[];
  roomIds: string[];
  since: number;
}

/** Reads all that a change can affect in its students' past, and locks its rooms. */
export async function lockTimelines(
  session: Session,
  { studentIds, roomIds, since }: Change,
  maxStayMs: number,
): Promise<LockedTimelines> {
  const stretches = await readStretches(session, studentIds, since);
  const visited = stretches
    .flatMap(({ facts, visits }) => [...facts, ...visits])
    .flatMap((it) => it.roomId ?? []);
  const concerned = [...new Set([...roomIds, ...visited])];
  const rooms = byId(await session.lock(Room, concerned));
  const history = await readHistory(session, concerned, since, maxStayMs);
  const now = clock.now();
  const timelines = new Map(
    stretches.map(({ studentId, facts, visits }) => [
      studentId,
      new Timeline(studentId, facts, visits, history, now),
    ]),
  );
  return { now, since, timelines, rooms, history };
}
