import { complaint, DAY_MS, MINUTE_MS } from '@catraca/platform';
import { IANAZone } from 'luxon';
import { z } from 'zod';

const MOST_OFFSETS_KEPT = 100_000;

export const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'] as const;

const OPENS = complaint('not_an_opening_time', 'must be a time such as 08:00');
const CLOSES = complaint('not_a_closing_time', 'must be a time such as 22:00');

const periodSchema = z.strictObject({
  days: z.array(z.enum(WEEKDAYS)).min(1).max(7).describe('The days on which the period begins.'),
  opens: z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, OPENS),
  closes: z
    .string()
    .regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/, CLOSES)
    .describe('On the next day, unless it is later than opens.'),
});

/** A week on the room's own clock. Periods may touch or overlap. A room with none is always open. */
export const openingHoursSchema = z
  .array(periodSchema)
  .min(1, complaint('no_opening_period', 'must hold a period; null means always open'))
  .max(50);
export type OpeningHours = z.infer<typeof openingHoursSchema>;

export interface Timetable {
  openingHours?: OpeningHours | null;
  timeZone: string;
}

/** From `start` up to but excluding `end`, in epoch milliseconds. */
export interface Interval {
  start: number;
  end: number;
}

const dailyOffsets = new Map<string, number>();

/** Cached, since Intl is slow. The offset at midnight holds all day, but for two days a year. */
function offsetOnDay(timeZone: string, day: number): number {
  const key = `${timeZone} ${day}`;
  let offset = dailyOffsets.get(key);
  if (offset === undefined) {
    if (dailyOffsets.size >= MOST_OFFSETS_KEPT) dailyOffsets.clear();
    offset = IANAZone.create(timeZone).offset(day * DAY_MS) * MINUTE_MS;
    dailyOffsets.set(key, offset);
  }
  return offset;
}

/**
 * The moment at which a zone's clocks show `wallTime`, which is written as if it were UTC. A time that
 * is shown twice means the first; one that is skipped moves on by the length of the gap. Luxon's own
 * choice between the two depends on the season in which it is asked.
 */
export function instantOf(wallTime: number, timeZone: string): number {
  const day = Math.floor(wallTime / DAY_MS);
  const before = offsetOnDay(timeZone, day - 1);
  const after = offsetOnDay(timeZone, day + 2);
  if (before === after) return wallTime - before;
  const zone = IANAZone.create(timeZone);
  const fitting = [before, after].find((it) => zone.offset(wallTime - it) * MINUTE_MS === it);
  return wallTime - (fitting ?? before);
}

const sinceMidnight = (time: string): number =>
  (Number(time.slice(0, 2)) * 60 + Number(time.slice(3))) * MINUTE_MS;

/** `day` counts from 1 January 1970, a Thursday. */
function periodsOn(day: number, hours: OpeningHours, timeZone: string): Interval[] {
  const weekday = WEEKDAYS.at((day + 3) % 7);
  return hours
    .filter(({ days }) => days.some((it) => it === weekday))
    .map(({ opens, closes }) => {
      const lastDay = closes > opens ? day : day + 1;
      return {
        start: instantOf(day * DAY_MS + sinceMidnight(opens), timeZone),
        end: instantOf(lastDay * DAY_MS + sinceMidnight(closes), timeZone),
      };
    });
}

/** When a room is open between two moments: in order, merged, and cut to that range. */
export function openIntervals(timetable: Timetable, from: number, to: number): Interval[] {
  const { openingHours, timeZone } = timetable;
  if (!openingHours) return from < to ? [{ start: from, end: to }] : [];

  const periods: Interval[] = [];
  // Wide enough for any zone's offset, and for a period that began the day before.
  for (let day = Math.floor(from / DAY_MS) - 2; day <= to / DAY_MS + 1; day += 1) {
    periods.push(...periodsOn(day, openingHours, timeZone));
  }
  const merged: Interval[] = [];
  for (const period of periods.sort((a, b) => a.start - b.start)) {
    const start = Math.max(period.start, from);
    const end = Math.min(period.end, to);
    if (start >= end) continue;
    const last = merged.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}

export function isOpenAt(timetable: Timetable, time: number): boolean {
  return openIntervals(timetable, time, time + 1).length > 0;
}

/** The first closing time after `from`, if there is one by `to`. */
export function closingBetween(timetable: Timetable, from: number, to: number): number | undefined {
  const [first] = openIntervals(timetable, from, to + 1);
  return first && first.end <= to ? first.end : undefined;
}
