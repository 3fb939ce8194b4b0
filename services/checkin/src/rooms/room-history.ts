import { closingBetween, isOpenAt, type EventData, type Timetable } from '@catraca/events';
import { groupBy } from '@catraca/platform';
import type { Due } from '../visits/lifecycle.js';

type State = EventData<'RoomChanged'>;

export function admitsAt(room: Timetable & { closed?: boolean }, time: number): boolean {
  return !room.closed && isOpenAt(room, time);
}

/** What rooms were like in the past. A room's first version also covers the time before it. */
export class RoomHistory {
  private readonly versions: Map<string, State[]>;

  constructor(
    states: State[],
    private readonly maxStayMs: number,
  ) {
    this.versions = groupBy(
      states.toSorted((a, b) => a.version - b.version),
      (state) => state.roomId,
    );
  }

  at(roomId: string, time: number): State | undefined {
    return this.since(roomId, time)[0];
  }

  /** What a live check-in at `start` would have got, after every later edit of the room. */
  dueOf(roomId: string, start: number): Due {
    const stayUntil = start + this.maxStayMs;
    const states = this.since(roomId, start);
    let from = start;
    for (const [index, state] of states.entries()) {
      const next = states[index + 1];
      const to = Math.min(stayUntil, next ? Date.parse(next.changedAt) : Infinity);
      const dueAt = state.deleted ? from : closingBetween(state, from, to);
      if (dueAt !== undefined) return { dueAt, stayUntil };
      from = to;
    }
    return { dueAt: stayUntil, stayUntil };
  }

  private since(roomId: string, time: number): State[] {
    const states = this.versions.get(roomId) ?? [];
    const current = states.findLastIndex(({ changedAt }) => Date.parse(changedAt) <= time);
    return states.slice(Math.max(0, current));
  }
}
