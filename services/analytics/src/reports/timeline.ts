import { groupBy, type Database } from '@catraca/platform';
import { dateOfDay, daysIn, weekdayOf } from '../rollups/calendar.js';
import { sumFigures, type Figures } from '../rollups/figures.js';
import { StudentCounter } from './student-counter.js';
import { OpenTime, sumOf } from './open-time.js';
import { presentUsage, type Report } from './present.js';
import { readDays } from './read-days.js';
import { timelineRowSchema, type TimelineQuery } from './report.schemas.js';
import type { Scope } from './scope.js';

const FIRST_DATES: Record<TimelineQuery['interval'], (day: number) => string> = {
  day: dateOfDay,
  week: (day) => dateOfDay(day - weekdayOf(day)),
  month: (day) => `${dateOfDay(day).slice(0, 8)}01`,
};

export async function timelineReport(
  database: Database,
  scope: Scope,
  { interval }: TimelineQuery,
): Promise<Report> {
  const days = daysIn(scope.range);
  const openMs = await new OpenTime(scope.range).byDay(scope.rooms);
  const rollups = readDays(database, scope, days, ['figures', 'students']);
  const students = new StudentCounter();
  const sums: Figures[] = [];
  const rows: Report['rows'] = [];
  let done = 0;
  for (const [date, { length }] of groupBy(days, FIRST_DATES[interval])) {
    const parts: Figures[] = [];
    for (let count = 0; count < length; count += 1) {
      const { value: rollup } = await rollups.next();
      if (!rollup) continue;
      students.add(rollup.students);
      parts.push(rollup.figures);
    }
    const open = sumOf(openMs.subarray(done, done + length));
    rows.push({ date, ...presentUsage(sumFigures(parts), students.endGroup(), open) });
    sums.push(...parts);
    done += length;
  }
  const total = presentUsage(sumFigures(sums), students.inAll, sumOf(openMs));
  return { columns: Object.keys(timelineRowSchema.shape), rows, total };
}
