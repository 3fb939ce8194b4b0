import { isAutomaticClosing } from '@catraca/events';
import { byId, clock, groupBy, placeholders, type Session } from '@catraca/platform';
import { Room, RoomVersion } from '../../campus/rooms/room.entity.js';
import { afterLastScan, MAY_BE_INSIDE_MS } from '../../campus/visits/lifecycle.js';
import { LONGEST_VISIT_MS, Visit } from '../../campus/visits/visit.entity.js';
import { visitsOfStudents } from '../../campus/visits/visits-of.js';
import { Emptying, ScanFact } from '../scan.entities.js';
import type { KeptSeats } from '../schedule/timetabled.js';
import type { Entry } from './replay-seats.js';
import { RoomHistory } from './room-history.js';
import { Timeline, type FactsAndVisits } from './timeline.js';

/** What an upload or a correction can change: some students' recent past, and the rooms in it. */
export interface LockedTimelines {
  now: number;
  /** The time of the earliest change. */
  since: number;
  /** By student id. */
  timelines: Map<string, Timeline>;
  /** Locked. A room that was deleted is only in `history`. */
  rooms: Map<string, Room>;
  history: RoomHistory;
  /** For new scans that met seats kept for a class. Whoever adds such a scan adds it here. */
  keptSeats: Map<Entry, KeptSeats>;
}

/** The last moment at which a scan could change the visit. */
function settledAt(visit: Visit): number {
  const end = visit.checkedOutAt ?? Infinity;
  if (!isAutomaticClosing(visit.closedBy)) return end;
  return Math.max(end, afterLastScan(visit, MAY_BE_INSIDE_MS));
}

/** Goes back from `time` to a moment at which the student was nowhere, so that no earlier fact matters. */
function lastTimeNowhere(visits: Visit[], time: number): number {
  return visits.reduceRight(
    (moment, visit) => (settledAt(visit) >= moment ? Math.min(moment, visit.checkedInAt) : moment),
    time,
  );
}

async function readSince(
  session: Session,
  studentId: string,
  time: number,
  candidates: Visit[],
): Promise<FactsAndVisits> {
  const visits = candidates.toSorted(
    (a, b) => a.checkedInAt - b.checkedInAt || a.id.localeCompare(b.id),
  );
  const start = lastTimeNowhere(visits, time);
  const theirs = 'WHERE studentId = ? AND scannedAt >= ?';
  const facts = await session.select(ScanFact, theirs, [studentId, start]);
  return {
    studentId,
    facts: facts.sort((a, b) => a.id - b.id),
    visits: visits.filter(({ checkedInAt }) => checkedInAt >= start),
  };
}

/** All of each student's past that a change at `since` or later can affect. */
export async function readRecent(
  session: Session,
  studentIds: string[],
  since: number,
): Promise<FactsAndVisits[]> {
  const found = await Promise.all([
    visitsOfStudents(session, studentIds, 'checkedInAt >= ?', [since - LONGEST_VISIT_MS]),
    session.findBy(Visit, 'openStudentId', studentIds),
  ]);
  const visitsOf = groupBy([...byId(found.flat()).values()], (visit) => visit.studentId);
  return Promise.all(studentIds.map((id) => readSince(session, id, since, visitsOf.get(id) ?? [])));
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
  const states = versions.map(({ state }) => state);
  return new RoomHistory(states, maxStayMs, emptyings);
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
  const recent = await readRecent(session, studentIds, since);
  const visited = recent
    .flatMap(({ facts, visits }) => [...facts, ...visits])
    .flatMap((it) => it.roomId ?? []);
  const concerned = [...new Set([...roomIds, ...visited])];
  const rooms = byId(await session.lock(Room, concerned));
  const history = await readHistory(session, concerned, since, maxStayMs);
  const now = clock.now();
  const timelines = new Map(recent.map((it) => [it.studentId, new Timeline(it, history, now)]));
  return { now, since, timelines, rooms, history, keptSeats: new Map() };
}
