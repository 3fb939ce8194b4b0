import type { Interval } from '@catraca/events';
import { groupBy } from '@catraca/platform';
import type { ReportedRoom, Scope } from '../reports/scope.js';
import { intervalOf } from '../rollups/calendar.js';
import { merged, overlapping, without } from '../rollups/intervals.js';
import { openPeriodsOf } from '../rollups/room-history.js';
import type { SmallerRoom } from './facilities.schemas.js';
import type { Booking } from './read-bookings.js';
import { labelOf } from './room-use.js';
import { names, type Survey } from './survey.js';

/** A lecture can move to a classroom, but a laboratory's class needs a laboratory. */
const suits = (other: ReportedRoom, room: ReportedRoom): boolean =>
  other.type === room.type || (room.type === 'AUDITORIUM' && other.type === 'CLASSROOM');

/** A class that is split, or shares its room, needs seats that its own size does not tell. */
function isAlone(meeting: Booking, all: Booking[]): boolean {
  const shares = (other: Booking): boolean =>
    other.class.id !== meeting.class.id && other.start < meeting.end && meeting.start < other.end;
  return !meeting.isSplit && !all.some(shares);
}

/** Finds classes a smaller room among those of `campus`. Each suggestion stands by itself. */
export class RoomFinder {
  private readonly smallestFirst: ReportedRoom[];
  private readonly freeTimes = new Map<string, Interval[]>();

  constructor(
    private readonly campus: Scope,
    private readonly bookingsOf: Map<string, Booking[]>,
  ) {
    this.smallestFirst = campus.rooms
      .filter(({ deleted, history }) => !deleted && !history.at(-1)?.state.closed)
      .sort((a, b) => a.capacity - b.capacity || names.compare(a.code, b.code));
  }

  forClassesOf({ room, planned, held, bookings }: Survey): SmallerRoom[] {
    const heldOf = groupBy(held, (it) => it.class.id);
    return [...groupBy(planned, (it) => it.class.id)].flatMap(([classId, meetings]) => {
      const { code, name, enrolled } = (meetings[0] as Booking).class;
      const peak = Math.max(0, ...(heldOf.get(classId) ?? []).map((it) => it.present));
      const size = Math.max(enrolled, peak);
      const smaller = size > 0 && this.find(room, size, meetings);
      if (!smaller || !meetings.every((it) => isAlone(it, bookings))) return [];
      return {
        class: code,
        className: name,
        enrolled,
        meetings: meetings.length,
        peak,
        ...labelOf(room),
        capacity: room.capacity,
        smallerRoomId: smaller.id,
        smallerCode: smaller.code,
        smallerBuilding: smaller.building,
        smallerCapacity: smaller.capacity,
      };
    });
  }

  /** The smallest that will do in the same building, or else in any. */
  private find(room: ReportedRoom, size: number, meetings: Booking[]): ReportedRoom | undefined {
    const fitting = this.smallestFirst.filter(
      (it) => size <= it.capacity && it.capacity < room.capacity && suits(it, room),
    );
    const isFree = (other: ReportedRoom): boolean =>
      meetings.every((meeting) => {
        const [free] = overlapping(this.freeTimesOf(other), meeting);
        return free !== undefined && free.start <= meeting.start && meeting.end <= free.end;
      });
    return (
      fitting.find((it) => it.building === room.building && isFree(it)) ?? fitting.find(isFree)
    );
  }

  private freeTimesOf({ id, history, timeZone }: ReportedRoom): Interval[] {
    const { from, to } = this.campus.range;
    const free =
      this.freeTimes.get(id) ??
      without(
        merged(openPeriodsOf(history, intervalOf({ from: from - 1, to: to + 1 }, timeZone))),
        this.bookingsOf.get(id) ?? [],
      );
    this.freeTimes.set(id, free);
    return free;
  }
}
