import { WEEKDAYS } from '@catraca/events';
import { HOUR_MS, type Database } from '@catraca/platform';
import { dateOfDay, daysIn, localDay, weekdayOf } from '../rollups/calendar.js';
import { sumHours, type Hours } from '../rollups/figures.js';
import { ratio, toHours, type Report } from './present.js';
import { readDays } from './read-days.js';
import { heatmapCellSchema, hourRowSchema, type HourRow } from './report.schemas.js';
import type { Scope } from './scope.js';

type DayHours = { day: number; hours: Hours };

async function readHours(database: Database, scope: Scope): Promise<DayHours[]> {
  const days: DayHours[] = [];
  for await (const rollup of readDays(database, scope, daysIn(scope.range), ['hours'])) {
    days.push({ day: scope.range.from + days.length, hours: rollup?.hours ?? sumHours([]) });
  }
  return days;
}

function presentHours({ visits, seatMs, estimatedSeatMs }: Hours): Omit<HourRow, 'date'>[] {
  return seatMs.map((ms, hour) => ({
    hour,
    visits: visits[hour] ?? 0,
    seatHours: toHours(ms),
    estimatedSeatHours: toHours(estimatedSeatMs[hour] ?? 0),
  }));
}

export async function hoursReport(database: Database, scope: Scope): Promise<Report> {
  const rows = (await readHours(database, scope)).flatMap(({ day, hours }) => {
    const date = dateOfDay(day);
    return presentHours(hours).map((cell) => ({ date, ...cell }));
  });
  return { columns: Object.keys(hourRowSchema.shape), rows };
}

/** Days that are still to come, or before any of the rooms was there, do not lower the averages. */
export async function heatmapReport(database: Database, scope: Scope): Promise<Report> {
  const first = scope.rooms.reduce(
    (day, room) => Math.min(day, localDay(room.availableFrom, room.timeZone)),
    Infinity,
  );
  const days = (await readHours(database, scope)).filter(
    ({ day }) => day >= first && day <= scope.today,
  );
  const rows = WEEKDAYS.flatMap((weekday, number) => {
    const alike = days.filter(({ day }) => weekdayOf(day) === number);
    const sums = sumHours(alike.map(({ hours }) => hours));
    return presentHours(sums).map((cell) => ({
      weekday,
      ...cell,
      averagePeople: ratio((sums.seatMs[cell.hour] ?? 0) / HOUR_MS, alike.length),
    }));
  });
  return { columns: Object.keys(heatmapCellSchema.shape), rows };
}
