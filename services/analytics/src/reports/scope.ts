import { buildingKey, withOneSpelling, worksIn } from '@catraca/events';
import {
  clock,
  idsOf,
  invalidField,
  message,
  notFound,
  otherBuilding,
  type Credential,
  type Database,
  type Session,
} from '@catraca/platform';
import { Room, Visit } from '../facts/entities.js';
import { dayOfDate, localDay, type DayRange } from '../rollups/calendar.js';
import { closedIntervals, readClosures } from '../rollups/closures.js';
import type { Group } from '../rollups/groups.js';
import { without } from '../rollups/intervals.js';
import { readHistories, type RoomPeriod } from '../rollups/room-history.js';
import type { RangeQuery, ScopeQuery } from './report.schemas.js';

const DEFAULT_DAYS = 30;
const MOST_DAYS = 3660;

export interface ReportedRoom extends Room {
  /** Without the time that closures take out of the report's range. */
  history: RoomPeriod[];
  /** Its creation or its first visit, whichever is earlier. */
  availableFrom: number;
  /** Infinity if it has had none. */
  firstVisitAt: number;
}

/** What a report is about. Deleted rooms are in it, because their past still counts. */
export interface Scope {
  range: DayRange;
  /** In whichever of the rooms' zones is furthest ahead. */
  today: number;
  group: Group;
  /** The rooms are those of a caller's several buildings, which no stored group sums. */
  isMixed: boolean;
  rooms: ReportedRoom[];
}

function rangeOf(query: Pick<RangeQuery, 'from' | 'to'>, today: number): DayRange {
  const to = query.to ? dayOfDate(query.to) : today;
  const from = query.from ? dayOfDate(query.from) : to - DEFAULT_DAYS + 1;
  if (from > to) throw invalidField('from', message('range_reversed', 'must not be later than to'));
  if (to - from < MOST_DAYS) return { from, to };
  const text = `must be within ${MOST_DAYS} days of to`;
  throw invalidField('from', message('range_too_long', text, { most: MOST_DAYS }));
}

/** By room id. Long visits and short ones are indexed apart, so each kind has its own look-up. */
async function readFirstVisits(
  session: Session,
  roomId: string | undefined,
): Promise<Map<string, number>> {
  const first = (isLong: number): string =>
    `(SELECT checkedInAt FROM ${session.table(Visit)} ${session.byIndex(Visit, ['roomId', 'isLong', 'checkedInAt'])}
      WHERE roomId = room.id AND isLong = ${isLong} AND voided = 0 ORDER BY checkedInAt LIMIT 1)`;
  const rows = await session.query<{ id: string; brief: number | null; lengthy: number | null }>(
    `SELECT id, ${first(0)} AS brief, ${first(1)} AS lengthy FROM ${session.table(Room)} room ${roomId ? 'WHERE id = ?' : ''}`,
    roomId ? [roomId] : [],
  );
  return new Map(rows.map((it) => [it.id, Math.min(it.brief ?? Infinity, it.lengthy ?? Infinity)]));
}

function readRooms(
  database: Database,
  { roomId, building, type }: ScopeQuery,
  caller: Credential,
): Promise<ReportedRoom[]> {
  if (building && !worksIn(caller, building)) throw otherBuilding();
  return database.read(async (session) => {
    const asked = withOneSpelling(await session.select(Room, '', [])).filter(
      (it) =>
        it.id === (roomId ?? it.id) &&
        it.type === (type ?? it.type) &&
        buildingKey(it.building) === buildingKey(building ?? it.building),
    );
    const rooms = asked.filter((it) => worksIn(caller, it.building));
    if (roomId && rooms.length < asked.length) throw otherBuilding();
    // A misspelt name must not look like a building that nobody uses.
    if (rooms.length === 0 && (roomId ?? building ?? type)) throw notFound('room');
    if (rooms.length === 0 && caller.buildings) throw notFound('building');
    const histories = await readHistories(session, idsOf(rooms));
    const firstVisits = await readFirstVisits(session, roomId);
    return rooms.map((room) => {
      const history = histories.get(room.id) ?? [];
      const createdAt = history[0] ? Date.parse(history[0].state.changedAt) : clock.now();
      const firstVisitAt = firstVisits.get(room.id) ?? Infinity;
      return { ...room, history, firstVisitAt, availableFrom: Math.min(createdAt, firstVisitAt) };
    });
  });
}

export async function readScope(
  database: Database,
  query: ScopeQuery,
  caller: Credential,
): Promise<Scope> {
  const rooms = await readRooms(database, query, caller);
  const zones = new Set(rooms.map(({ timeZone }) => timeZone));
  const todays = [...(zones.size > 0 ? zones : ['UTC'])].map((zone) => localDay(clock.now(), zone));
  const today = Math.max(...todays);
  const own = caller.buildings ? [...new Set(rooms.map((room) => room.building))] : [];
  const isMixed = own.length > 1;
  const group = { building: isMixed ? undefined : (own[0] ?? query.building), type: query.type };
  const range = rangeOf(query, today);
  const closures = await database.read((session) => readClosures(session, range));
  for (const room of rooms) room.history = without(room.history, closedIntervals(closures, room));
  return { rooms, today, range, group, isMixed };
}
