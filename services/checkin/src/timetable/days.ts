import { instantOf, type Interval } from '@catraca/events';
import { DAY_MS } from '@catraca/platform';

/** The date in UTC, as `YYYY-MM-DD`. */
export const dateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** Two dates and all between them, on a zone's calendar. */
export function daysIn(timeZone: string, first: string, last: string): Interval {
  return {
    start: instantOf(Date.parse(first), timeZone),
    end: instantOf(Date.parse(last) + DAY_MS, timeZone),
  };
}

export const widened = (one: Interval | undefined, other: Interval): Interval => ({
  start: Math.min(one?.start ?? Infinity, other.start),
  end: Math.max(one?.end ?? -Infinity, other.end),
});

/** Holds those days in every zone. */
export function daysAnywhere(first: string, last: string): Interval {
  return { start: Date.parse(first) - DAY_MS, end: Date.parse(last) + 2 * DAY_MS };
}

/** What a zone's clocks show at a moment, written as if it were UTC. */
export function wallTimeOf(time: number, timeZone: string): number {
  const guess = 2 * time - instantOf(time, timeZone);
  return guess + time - instantOf(guess, timeZone);
}
