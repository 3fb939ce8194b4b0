import { TYPICAL_STAY_MINUTES, type EventData, type Handler } from '@catraca/events';
import { groupBy } from '@catraca/platform';
import { keepNewest, type Replacement } from '../keep-newest.js';
import { utcDay } from '../rollups/calendar.js';
import { markStale, measuredDays } from '../rollups/stale-days.js';
import { Room, RoomVersion } from './entities.js';

type RoomState = EventData<'RoomChanged'>;

function toRoom(state: RoomState): Room {
  const { roomId, code, capacity, type, building, timeZone, deleted, version } = state;
  const { typicalStayMinutes = TYPICAL_STAY_MINUTES } = state;
  return {
    id: roomId,
    code,
    capacity,
    type,
    building,
    timeZone,
    typicalStayMinutes,
    deleted,
    version,
  };
}

/** The past is cut into days, grouped and estimated as the room is now. */
const RETROACTIVE = ['timeZone', 'building', 'type', 'typicalStayMinutes'] as const;

/** Undefined means all of them. */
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
  const fresh = await session.insertMissing(
    RoomVersion,
    states.map((state) => ({
      id: `${state.roomId}:${state.version}`,
      roomId: state.roomId,
      state,
    })),
  );
  for (const [roomId, versions] of groupBy(fresh, (version) => version.roomId)) {
    const change = changes.find(({ after }) => after.id === roomId);
    const days = await measuredDays(session, roomId, firstDayAffected(versions, change));
    const nearby = days.flatMap((day) => [day - 1, day, day + 1]);
    await markStale(
      session,
      nearby.map((day) => ({ roomId, day })),
    );
  }
};
