import { openIntervals, type EventData, type Interval } from '@catraca/events';
import { groupBy, type Session } from '@catraca/platform';
import { RoomVersion } from '../occupancy/entities.js';

type RoomState = EventData<'RoomChanged'>;

/** The time for which one version of a room held. */
export interface Era extends Interval {
  state: RoomState;
}

export interface Opening extends Interval {
  capacity: number;
}

/** The first version also covers the past, because an uploaded scan may predate its room. */
export function erasOf(states: RoomState[]): Era[] {
  const ordered = states.toSorted((a, b) => a.version - b.version);
  return ordered.map((state, index) => {
    const next = ordered[index + 1];
    return {
      state,
      start: index === 0 ? -Infinity : Date.parse(state.changedAt),
      end: next ? Date.parse(next.changedAt) : Infinity,
    };
  });
}

export async function readEras(session: Session, roomIds: string[]): Promise<Map<string, Era[]>> {
  const versions = await session.findBy(RoomVersion, 'roomId', roomIds, ['state']);
  const byRoom = groupBy(
    versions.map(({ state }) => state),
    (state) => state.roomId,
  );
  return new Map([...byRoom].map(([roomId, states]) => [roomId, erasOf(states)]));
}

export const isInService = ({ state }: Era): boolean => !state.closed && !state.deleted;

export function openingsOf(eras: Era[], within: Interval): Opening[] {
  return eras.filter(isInService).flatMap(({ state, start, end }) => {
    const [from, to] = [Math.max(start, within.start), Math.min(end, within.end)];
    const intervals = from < to ? openIntervals(state, from, to) : [];
    return intervals.map((interval) => ({ ...interval, capacity: state.capacity }));
  });
}
