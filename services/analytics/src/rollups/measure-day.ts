import { AUTOMATIC_CLOSINGS, type Interval } from '@catraca/events';
import type { Visit } from '../occupancy/entities.js';
import { hoursOfDay, intervalOf, overlapMs } from './calendar.js';
import { noFigures, type Figures, type Hours } from './figures.js';
import { pack, type Packed } from './packed.js';
import { peakOf, presenceOf, sweep, type Presence } from './presence.js';
import { openingsOf, type Era, type Opening } from './room-history.js';

export type Stay = Pick<Visit, 'checkedInAt' | 'checkedOutAt' | 'closedBy' | 'studentId'>;

export interface RoomDay {
  day: number;
  timeZone: string;
  eras: Era[];
  /** Those that touch the day. */
  stays: Stay[];
  refusals: number;
  studentNumbers: Map<string, number>;
}

export interface Measures {
  figures: Figures;
  students: Packed;
  hours: Hours;
  presence: Presence;
}

/** Adds what one visit gives to a period: itself if it began there, and the time that fell there. */
export function addStay(figures: Figures, stay: Stay, period: Interval): void {
  const { checkedInAt: start, checkedOutAt: end } = stay;
  const isAutoClosed = AUTOMATIC_CLOSINGS.some((cause) => cause === stay.closedBy);
  const seatMs = overlapMs({ start, end: end ?? start }, period);
  figures.seatMs += seatMs;
  if (isAutoClosed) figures.autoClosedSeatMs += seatMs;
  if (start < period.start || start >= period.end) return;

  figures.visits += 1;
  if (stay.studentId === null) figures.anonymous += 1;
  if (isAutoClosed) figures.autoClosed += 1;
  else if (end !== null) {
    figures.timed += 1;
    figures.dwellMs += end - start;
  }
}

function addUse(figures: Figures, seated: Interval[], openings: Opening[]): void {
  const [starts, ends] = [seated.map(({ start }) => start), seated.map(({ end }) => end)];
  sweep(starts, ends, (start, end, people) => {
    for (const opening of openings) {
      const ms = overlapMs({ start, end }, opening);
      figures.usedMs += ms;
      figures.usedSeatMs += ms * people;
      figures.usedCapacityMs += ms * opening.capacity;
      if (people >= opening.capacity) figures.fullMs += ms;
    }
  });
}

function byHour(hours: Interval[], begun: Stay[], seated: Interval[]): Hours {
  return {
    visits: hours.map(({ start, end }) =>
      begun.reduce((sum, { checkedInAt: at }) => sum + (at >= start && at < end ? 1 : 0), 0),
    ),
    seatMs: hours.map((hour) => seated.reduce((sum, stay) => sum + overlapMs(stay, hour), 0)),
  };
}

/** A visit that is still open has no length yet, and counts towards its first day's peak alone. */
export function measureDay(room: RoomDay): Measures {
  const { day, timeZone, stays } = room;
  const period = intervalOf({ from: day, to: day }, timeZone);
  const withinDay = ({ checkedInAt, checkedOutAt }: Stay): Interval => ({
    start: Math.max(checkedInAt, period.start),
    end: Math.min(checkedOutAt ?? Infinity, period.end),
  });
  const begun = stays.filter(({ checkedInAt }) => checkedInAt >= period.start);
  const seated = stays.filter(({ checkedOutAt }) => checkedOutAt !== null).map(withinDay);
  const presence = presenceOf(stays.map(withinDay), period.start);

  const figures = { ...noFigures(), refusals: room.refusals, peak: peakOf([presence]) };
  for (const stay of stays) addStay(figures, stay, period);
  addUse(figures, seated, openingsOf(room.eras, period));

  const students = begun.flatMap(({ studentId }) => room.studentNumbers.get(studentId ?? '') ?? []);
  const hours = byHour(hoursOfDay(day, timeZone), begun, seated);
  return { figures, students: pack(new Set(students)), hours, presence };
}
