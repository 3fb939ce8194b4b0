import { TYPICAL_STAY_MINUTES, type EventData, type Handler } from '@catraca/events';
import { groupBy } from '@catraca/platform';
import { keepNewest, type Replacement } from './keep-newest.js';
import { utcDay } from '../rollups/calendar.js';
import { markStale, measuredDays } from '../rollups/stale-days.js';
import { Room, RoomVersion } from '../facts/entities.js';

function toRoom(state: EventData<'RoomChanged'>): Room {
  const { roomId: id, code, capacity, type, building, timeZone, deleted, version } = state;
  const { typicalStayMinutes = TYPICAL_STAY_MINUTES } = state;
  return { id, code, capacity, type, building, timeZone, typicalStayMinutes, deleted, version };
}

/** Reports use the present value of these fields for the past too. */
const RETROACTIVE = ['timeZone', 'building', 'type', 'typicalStayMinutes'] as const;

/** Undefined means that every day is affected. */
function firstDayAffected(versions: RoomVersion[], change?: Replacement<Room>): number | undefined {
  const { before, after } = change ?? {};
  if (!before || !after || versions.some(({ state }) => state.version < before.version))
    return undefined;
  if (RETROACTIVE.some((it) => before[it] !== after[it])) return undefined;
  return Math.min(...versions.map(({ state }) => utcDay(Date.parse(state.changedAt)))) - 1;
}

export const applyRooms: Handler<'RoomChanged'> = async (session, events) => {
  const states = events.map(({ data }) => data);
  const changes = await keepNewest(session, Room, states.map(toRoom));
  const rows = states.map((state) => ({
    id: `${state.roomId}:${state.version}`,
    roomId: state.roomId,
    state,
  }));
  const fresh = await session.insertMissing(RoomVersion, rows);
  for (const [roomId, versions] of groupBy(fresh, (version) => version.roomId)) {
    const change = changes.find(({ after }) => after.id === roomId);
    const days = await measuredDays(session, roomId, firstDayAffected(versions, change));
    const nearby = days.flatMap((day) => [day - 1, day, day + 1]).map((day) => ({ roomId, day }));
    await markStale(session, nearby);
  }
};
