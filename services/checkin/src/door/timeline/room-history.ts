import { closingBetween, type EventData } from '@catraca/events';
import { groupBy } from '@catraca/platform';
import { dueAtFirst, type Due, type TimetabledEnds } from '../../campus/visits/lifecycle.js';
import type { Emptying } from '../scan.entities.js';

type State = EventData<'RoomChanged'>;

const NO_ENDS: TimetabledEnds = { classEndsAt: null, shutsAt: null };

/** What rooms were like in the past. A room's first version also covers the time before it. */
export class RoomHistory {
  private readonly versions: Map<string, State[]>;
  private readonly emptyings: Map<string, Emptying[]>;

  /** `emptyings` are in order of time. */
  constructor(
    states: State[],
    readonly maxStayMs: number,
    emptyings: Emptying[] = [],
  ) {
    this.emptyings = groupBy(emptyings, (emptying) => emptying.roomId);
    this.versions = groupBy(
      states.toSorted((a, b) => a.version - b.version),
      (state) => state.roomId,
    );
  }

  at(roomId: string, time: number): State | undefined {
    return this.since(roomId, time)[0];
  }

  /** Whether so many people, at any time from `start`, would make the room give a seat away. */
  couldDisplace(roomId: string, start: number, people: number, hasClasses: boolean): boolean {
    return this.since(roomId, start).some(
      (it) => (hasClasses || it.seatHoldMinutes) && people > it.capacity,
    );
  }

  /** When a visit from `start` closes by itself, given every later edit or emptying of the room. */
  dueOf(roomId: string, start: number, ends = NO_ENDS, stayUntil = start + this.maxStayMs): Due {
    const due = dueAtFirst(this.closingOf(roomId, start, stayUntil), stayUntil, ends);
    const emptiedAt =
      this.emptyings.get(roomId)?.find((it) => it.emptiedAt > start)?.emptiedAt ?? Infinity;
    if (emptiedAt < due.dueAt) return { ...due, dueAt: emptiedAt, dueBy: 'emptied' };
    return { ...due, dueBy: undefined };
  }

  private closingOf(roomId: string, start: number, stayUntil: number): number | undefined {
    const states = this.since(roomId, start);
    let from = start;
    for (const [index, state] of states.entries()) {
      const next = states[index + 1];
      const to = Math.min(stayUntil, next ? Date.parse(next.changedAt) : Infinity);
      const dueAt = state.deleted ? from : closingBetween(state, from, to);
      if (dueAt !== undefined) return dueAt;
      from = to;
    }
    return undefined;
  }

  private since(roomId: string, time: number): State[] {
    const states = this.versions.get(roomId) ?? [];
    const current = states.findLastIndex(({ changedAt }) => Date.parse(changedAt) <= time);
    return states.slice(Math.max(0, current));
  }
}
