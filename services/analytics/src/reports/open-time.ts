import { setImmediate as nextTurn } from 'node:timers/promises';
import { openIntervals, type Interval, type Timetable } from '@catraca/events';
import { clock, DAY_MS } from '@catraca/platform';
import { daysIn, intervalOfDay, overlapMs, type DayRange } from '../rollups/calendar.js';
import { overlapping } from '../rollups/intervals.js';
import { isInService } from '../rollups/room-history.js';
import type { ReportedRoom } from './scope.js';

const ROOMS_PER_TURN = 100;

function cached<T>(cache: Map<string, T>, key: string, make: () => T): T {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

/**
 * How long rooms were open on each day of a range, up to now. It is not in the rollups, because a room
 * is also open on days when nothing happens. Most rooms share a timetable, which is laid out once.
 */
export class OpenTime {
  private readonly calendars = new Map<string, Interval[]>();
  private readonly timetables = new Map<string, Interval[]>();
  private readonly now = clock.now();
  private roomsDone = 0;

  constructor(private readonly range: DayRange) {}

  async byDay(rooms: ReportedRoom[]): Promise<Float64Array> {
    const totals = new Float64Array(this.range.to - this.range.from + 1);
    for (const room of rooms) {
      this.addRoom(room, totals);
      if (++this.roomsDone % ROOMS_PER_TURN === 0) await nextTurn();
    }
    return totals;
  }

  private addRoom({ history, timeZone, availableFrom }: ReportedRoom, totals: Float64Array): void {
    const days = cached(this.calendars, timeZone, () =>
      daysIn(this.range).map((day) => intervalOfDay(day, timeZone)),
    );
    let index = 0;
    for (const period of history.filter(isInService)) {
      for (const { start, end } of overlapping(this.intervalsOf(period.state), period)) {
        const open = {
          start: Math.max(start, period.start, availableFrom),
          end: Math.min(end, period.end, this.now),
        };
        if (open.start >= open.end) continue;
        for (let day = days[index]; day && day.start < open.end; day = days[++index]) {
          totals[index] = (totals[index] ?? 0) + overlapMs(day, open);
          if (day.end > open.end) break;
        }
      }
    }
  }

  private intervalsOf(timetable: Timetable): Interval[] {
    const key = JSON.stringify([timetable.timeZone, timetable.openingHours]);
    // A day's margin holds the range in any zone.
    const [from, to] = [(this.range.from - 1) * DAY_MS, (this.range.to + 2) * DAY_MS];
    return cached(this.timetables, key, () => openIntervals(timetable, from, to));
  }
}

export const sumOf = (values: Float64Array): number => values.reduce((sum, it) => sum + it, 0);
