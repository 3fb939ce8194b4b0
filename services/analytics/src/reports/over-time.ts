import { WEEKDAYS } from '@catraca/events';
import { chunks, groupBy, HOUR_MS, idsOf, type Database } from '@catraca/platform';
import { rollupId } from '../rollups/blocks.js';
import { dateOfDay, daysIn, localDay, weekdayOf } from '../rollups/calendar.js';
import { GroupDay, RoomRollup } from '../rollups/entities.js';
import { sumFigures, sumHours, type Figures, type Hours } from '../rollups/figures.js';
import { groupDayId, groupId } from '../rollups/groups.js';
import { sumDays } from '../rollups/sum-rooms.js';
import { OpenTime, sumOf } from './open-time.js';
import { presentUsage, ratio, toHours, type Report } from './present.js';
import {
  heatmapCellSchema,
  hourRowSchema,
  timelineRowSchema,
  type HourRow,
  type TimelineQuery,
} from './report.schemas.js';
import type { Scope } from './scope.js';
import { StudentCounter } from './student-counter.js';

const DAYS_PER_READ = 64;

type Day = Pick<RoomRollup, 'day' | 'figures' | 'students' | 'hours'>;

/** The scope's rollup for each of `days`, in order. A day on which nothing happened has none. */
async function* readDays<Column extends keyof Day>(
  database: Database,
  { rooms, group, isMixed }: Scope,
  days: number[],
  columns: Column[],
): AsyncGenerator<Pick<Day, Column> | undefined, void> {
  if (isMixed) return yield* sumDays(database, idsOf(rooms), days);
  const onlyRoom = rooms.length === 1 ? rooms[0]?.id : undefined;
  const idOf = (day: number): string =>
    onlyRoom ? rollupId(onlyRoom, { span: 1, day }) : groupDayId(groupId(group), day);
  for (const some of chunks(days, DAYS_PER_READ)) {
    const rows = await database.read((session) =>
      session.findBy<Day & { id: string }, Column | 'day'>(
        onlyRoom ? RoomRollup : GroupDay,
        'id',
        some.map(idOf),
        ['day', ...columns],
      ),
    );
    yield* some.map((day) => rows.find((row) => row.day === day));
  }
}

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
