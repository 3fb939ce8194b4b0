import { clock, invalidField, notFound, type Database } from '@catraca/platform';
import { Room } from '../occupancy/entities.js';
import { dayOfDate, localDay, type DayRange } from '../rollups/calendar.js';
import type { Group } from '../rollups/groups.js';
import { readEras, type Era } from '../rollups/room-history.js';
import type { RangeQuery, ScopeQuery } from './report.schemas.js';

const DEFAULT_DAYS = 30;
const MOST_DAYS = 3660;

export interface ReportedRoom extends Room {
  eras: Era[];
}

/** What a report is about. Deleted rooms are in it, because their past still counts. */
export interface Scope {
  range: DayRange;
  /** In the zone that is furthest ahead. */
  today: number;
  group: Group;
  rooms: ReportedRoom[];
}

function rangeOf(query: Pick<RangeQuery, 'from' | 'to'>, today: number): DayRange {
  const to = query.to ? dayOfDate(query.to) : today;
  const from = query.from ? dayOfDate(query.from) : to - DEFAULT_DAYS + 1;
  if (from > to) throw invalidField('from', 'must not be later than to');
  if (to - from >= MOST_DAYS) throw invalidField('from', `must be within ${MOST_DAYS} days of to`);
  return { from, to };
}

function readRooms(
  database: Database,
  { roomId, building, type }: ScopeQuery,
): Promise<ReportedRoom[]> {
  return database.read(async (session) => {
    const all = await (roomId
      ? session.findBy(Room, 'id', [roomId])
      : session.select(Room, '', []));
    const rooms = all.filter(
      (it) => it.building === (building ?? it.building) && it.type === (type ?? it.type),
    );
    // A misspelt name must not look like a building that nobody uses.
    if (rooms.length === 0 && (roomId ?? building ?? type)) throw notFound('room');
    const eras = await readEras(
      session,
      rooms.map(({ id }) => id),
    );
    return rooms.map((room) => ({ ...room, eras: eras.get(room.id) ?? [] }));
  });
}

export async function readScope(database: Database, query: ScopeQuery): Promise<Scope> {
  const rooms = await readRooms(database, query);
  const zones = new Set(rooms.map(({ timeZone }) => timeZone));
  const todays = [...(zones.size > 0 ? zones : ['UTC'])].map((zone) => localDay(clock.now(), zone));
  const today = Math.max(...todays);
  const { building, type } = query;
  return { rooms, today, range: rangeOf(query, today), group: { building, type } };
}
