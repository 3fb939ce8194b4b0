import { instantOf, type Interval } from '@catraca/events';
import { DAY_MS, HOUR_MS, isoTime } from '@catraca/platform';

/** Days count from 1 January 1970. Both ends are included. */
export interface DayRange {
  from: number;
  to: number;
}

export const utcDay = (time: number): number => Math.floor(time / DAY_MS);
export const dayOfDate = (date: string): number => utcDay(Date.parse(date));
export const dateOfDay = (day: number): string => isoTime(day * DAY_MS).slice(0, 10);

/** Monday is 0. */
export const weekdayOf = (day: number): number => (((day + 3) % 7) + 7) % 7;

export function daysIn({ from, to }: DayRange): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

const startOfDay = (day: number, timeZone: string): number => instantOf(day * DAY_MS, timeZone);

export function intervalOf({ from, to }: DayRange, timeZone: string): Interval {
  return { start: startOfDay(from, timeZone), end: startOfDay(to + 1, timeZone) };
}

export const intervalOfDay = (day: number, timeZone: string): Interval =>
  intervalOf({ from: day, to: day }, timeZone);

export function localDay(time: number, timeZone: string): number {
  const day = utcDay(time);
  if (time < startOfDay(day, timeZone)) return day - 1;
  return time < startOfDay(day + 1, timeZone) ? day : day + 1;
}

/** The 24 hours of the clock. One that is skipped is empty, and one that repeats lasts twice as long. */
export function hoursOfDay(day: number, timeZone: string): Interval[] {
  const startOf = (hour: number): number => instantOf(day * DAY_MS + hour * HOUR_MS, timeZone);
  return Array.from({ length: 24 }, (_, hour) => ({
    start: startOf(hour),
    end: startOf(hour + 1),
  }));
}

export function overlapMs(a: Interval, b: Interval): number {
  return Math.max(0, Math.min(a.end, b.end) - Math.max(a.start, b.start));
}
