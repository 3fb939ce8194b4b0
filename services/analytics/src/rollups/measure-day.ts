import { isAutomaticClosing, type Interval } from '@catraca/events';
import { MINUTE_MS } from '@catraca/platform';
import type { Room, Visit } from '../facts/entities.js';
import { hoursOfDay, intervalOfDay, overlapMs } from './calendar.js';
import type { RoomRollup } from './entities.js';
import { noFigures, type Figures, type Hours } from './figures.js';
import { pack } from './packed.js';
import { peakOf, presenceOf, sweep } from './presence.js';
import { openPeriodsOf, type OpenPeriod, type RoomPeriod } from './room-history.js';

export type StoredStay = Pick<
  Visit,
  'checkedInAt' | 'lastSeenAt' | 'classEndsAt' | 'checkedOutAt' | 'closedBy' | 'studentId'
>;

/** A visit as reports count it. */
interface Stay {
  studentId: string | null;
  start: number;
  /** Null while the visit is open. */
  end: number | null;
  isAutoClosed: boolean;
  /** Nobody saw the student leave, so `end` is a guess. */
  isEstimated: boolean;
}

/**
 * With no check-out, a visit counts until its class ends, or with no class for the room's typical stay
 * after its last scan, and never past its own end. A scan into another room within that time is taken as
 * the moment of leaving.
 */
export function stayOf(visit: StoredStay, room: Pick<Room, 'typicalStayMinutes'>): Stay {
  const { studentId, checkedInAt: start, checkedOutAt, closedBy } = visit;
  const lastSeenAt = Math.max(start, visit.lastSeenAt ?? start);
  const typicalEnd = Math.max(
    start,
    visit.classEndsAt ?? lastSeenAt + room.typicalStayMinutes * MINUTE_MS,
  );
  const isAutoClosed = isAutomaticClosing(closedBy);
  const isEstimated = isAutoClosed || (closedBy === 'move' && (checkedOutAt ?? start) > typicalEnd);
  const end =
    isEstimated && checkedOutAt !== null ? Math.min(checkedOutAt, typicalEnd) : checkedOutAt;
  return { studentId, start, end, isAutoClosed, isEstimated };
}

interface RoomDay {
  day: number;
  timeZone: string;
  history: RoomPeriod[];
  /** The visits that overlap the day. */
  stays: Stay[];
  refusals: number;
  studentNumbers: Map<string, number>;
}

type Measures = Pick<RoomRollup, 'figures' | 'students' | 'hours' | 'presence'>;

/** Adds a visit's time within the period, and counts the visit if it began in the period. */
export function addStay(figures: Figures, stay: Stay, period: Interval): void {
  const { start, end, isAutoClosed, isEstimated } = stay;
  const seatMs = overlapMs({ start, end: end ?? start }, period);
  figures.seatMs += seatMs;
  if (isAutoClosed) figures.autoClosedSeatMs += seatMs;
  if (isEstimated) figures.estimatedSeatMs += seatMs;
  if (start < period.start || start >= period.end) return;

  figures.visits += 1;
  if (stay.studentId === null) figures.anonymous += 1;
  if (isAutoClosed) figures.autoClosed += 1;
  if (!isEstimated && end !== null) {
    figures.timed += 1;
    figures.dwellMs += end - start;
  }
}

type Seated = Interval & Pick<Stay, 'isEstimated'>;

/** Goes through the opening hours with anybody in, by stretches in which nothing changes. */
function sweepOpen(
  seated: Interval[],
  openings: OpenPeriod[],
  onStretch: (ms: number, people: number, capacity: number) => void,
): void {
  const [starts, ends] = [seated.map(({ start }) => start), seated.map(({ end }) => end)];
  sweep(starts, ends, (start, end, people) => {
    for (const opening of openings)
      onStretch(overlapMs({ start, end }, opening), people, opening.capacity);
  });
}

/** Estimated stays fill only the seats that the others leave free, so they never overfill a room. */
function addUse(figures: Figures, seated: Seated[], openings: OpenPeriod[]): void {
  sweepOpen(seated, openings, (ms, people, capacity) => {
    figures.usedMs += ms;
    figures.usedCapacityMs += ms * capacity;
    figures.estimatedUsedSeatMs += ms * Math.min(people, capacity);
    if (people >= capacity) figures.fullMs += ms;
  });
  const witnessed = seated.filter(({ isEstimated }) => !isEstimated);
  sweepOpen(witnessed, openings, (ms, people, capacity) => {
    figures.usedSeatMs += ms * people;
    figures.estimatedUsedSeatMs -= ms * Math.min(people, capacity);
  });
  figures.usedSeatMs += figures.estimatedUsedSeatMs;
}

function byHour(hours: Interval[], begun: Stay[], seated: Seated[]): Hours {
  const timeOf = (stays: Interval[]): number[] =>
    hours.map((hour) => stays.reduce((sum, stay) => sum + overlapMs(stay, hour), 0));
  return {
    visits: hours.map(
      (hour) => begun.filter((it) => it.start >= hour.start && it.start < hour.end).length,
    ),
    seatMs: timeOf(seated),
    estimatedSeatMs: timeOf(seated.filter(({ isEstimated }) => isEstimated)),
  };
}

/** A visit that is still open has no length yet, and counts as present until the day's end. */
export function measureDay(room: RoomDay): Measures {
  const { day, timeZone, stays } = room;
  const period = intervalOfDay(day, timeZone);
  const withinDay = ({ start, end, isEstimated }: Stay): Seated => ({
    start: Math.max(start, period.start),
    end: Math.min(end ?? Infinity, period.end),
    isEstimated,
  });
  const begun = stays.filter(({ start }) => start >= period.start);
  const seated = stays.filter(({ end }) => end !== null).map(withinDay);
  const presence = presenceOf(stays.map(withinDay), period.start);

  const figures = { ...noFigures(), refusals: room.refusals, peak: peakOf([presence]) };
  for (const stay of stays) addStay(figures, stay, period);
  addUse(figures, seated, openPeriodsOf(room.history, period));

  const students = begun.flatMap(({ studentId }) => room.studentNumbers.get(studentId ?? '') ?? []);
  const hours = byHour(hoursOfDay(day, timeZone), begun, seated);
  return { figures, students: pack(new Set(students)), hours, presence };
}
