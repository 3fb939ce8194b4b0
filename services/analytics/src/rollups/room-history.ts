import { openIntervals, type EventData, type Interval } from '@catraca/events';
import { groupBy, type Session } from '@catraca/platform';
import { RoomVersion } from '../facts/entities.js';

type RoomState = EventData<'RoomChanged'>;

/** The time for which one version of a room held. */
export interface RoomPeriod extends Interval {
  state: RoomState;
}

export interface OpenPeriod extends Interval {
  capacity: number;
}

/** The first version also covers the past, because an uploaded scan may predate its room. */
export function periodsOf(states: RoomState[]): RoomPeriod[] {
  const ordered = states.toSorted((a, b) => a.version - b.version);
  return ordered.map((state, index) => {
    const next = ordered[index + 1];
    const start = index === 0 ? -Infinity : Date.parse(state.changedAt);
    return { state, start, end: next ? Date.parse(next.changedAt) : Infinity };
  });
}

export async function readHistories(
  session: Session,
  roomIds: string[],
): Promise<Map<string, RoomPeriod[]>> {
  const versions = await session.findBy(RoomVersion, 'roomId', roomIds, ['state']);
  const states = versions.map(({ state }) => state);
  return new Map([...groupBy(states, (it) => it.roomId)].map(([id, own]) => [id, periodsOf(own)]));
}

export const isInService = ({ state }: RoomPeriod): boolean => !state.closed && !state.deleted;

export function openPeriodsOf(history: RoomPeriod[], within: Interval): OpenPeriod[] {
  return history.filter(isInService).flatMap(({ state, start, end }) => {
    const [from, to] = [Math.max(start, within.start), Math.min(end, within.end)];
    const intervals = from < to ? openIntervals(state, from, to) : [];
    return intervals.map((interval) => ({ ...interval, capacity: state.capacity }));
  });
}
