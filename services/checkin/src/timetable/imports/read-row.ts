import { cellProblem, DAY_MS, message, type Message } from '@catraca/platform';
import type { TableRow } from '@catraca/tables';
import { BACKWARDS } from '../meetings/list-meetings.js';
import type { Slot } from '../slots/slot-table.js';
import { readDate } from './cells/dates.js';
import { readSchedule, type Pattern } from './cells/schedule.js';
import { hoursBetween, readTime } from './cells/times.js';
import { readWeekdays, type Weekdays } from './cells/weekdays.js';
import type { TimetableField } from './timetable-table.js';

type Cells = TableRow<TimetableField>['cells'];

/** The dates are midnights, as if in UTC. */
export type DatedPattern = Required<Pattern>;

export interface RowContext {
  slots: Slot[];
  isMonthFirst: boolean;
  /** For rows that have no dates of their own. */
  from?: string;
  to?: string;
}

const NOT_DAYS = message(
  'days_unreadable',
  'must be days of the week, such as "seg, qua" or "mon-fri"',
);
const NOT_TIME = message('time_unreadable', 'must be a time of day, such as 08:00 or 14h30');
const NOT_DATE = message('day_unreadable', 'must be a date, such as 02/03/2026');
const TOO_EARLY = message('hours_backwards', 'must be after the start');
const NO_DATE = message('row_lacks_date', 'is empty, and the import was given no such date either');

const EVERY_DAY: Weekdays = { days: [0, 1, 2, 3, 4, 5, 6], isDoubtful: false };

function patternsOf(cells: Cells, slots: Slot[]): Pattern[] | Message {
  const { days = '', starts = '', ends = '', schedule = '', date = '' } = cells;
  const weekdays = days ? readWeekdays(days) : date ? EVERY_DAY : undefined;
  // Times that are written out say more than a code beside them.
  const hasTimes = Boolean(starts && ends && (days || date));
  if (!hasTimes && (schedule || cells.starts === undefined)) {
    if (days && !weekdays) return cellProblem('days', NOT_DAYS);
    const patterns = readSchedule(schedule, slots, weekdays);
    return Array.isArray(patterns) ? patterns : cellProblem('schedule', patterns);
  }
  if (!weekdays) return cellProblem('days', NOT_DAYS);
  const [first, last] = [readTime(starts), readTime(ends)];
  if (first === undefined) return cellProblem('starts', NOT_TIME);
  if (last === undefined) return cellProblem('ends', NOT_TIME);
  const hours = hoursBetween(first, last);
  return hours ? [{ ...weekdays, ...hours }] : cellProblem('ends', TOO_EARLY);
}

/** When a row's class meets, or why the row is rejected. */
export function readRow(cells: Cells, context: RowContext): DatedPattern[] | Message {
  const patterns = patternsOf(cells, context.slots);
  if (!Array.isArray(patterns)) return patterns;

  const bounds: { from?: number; to?: number } = {};
  for (const bound of ['from', 'to'] as const) {
    const field = cells.date ? 'date' : bound;
    const text = [cells[field], context[bound]].find(Boolean);
    bounds[bound] = text ? readDate(text, context.isMonthFirst) : undefined;
    if (text && bounds[bound] === undefined) return cellProblem(field, NOT_DATE);
  }
  const dated: DatedPattern[] = [];
  for (const { from = bounds.from, to = bounds.to, ...pattern } of patterns) {
    if (from === undefined) return cellProblem('from', NO_DATE);
    if (to === undefined) return cellProblem('to', NO_DATE);
    if (to < from) return cellProblem('to', BACKWARDS);
    dated.push({ ...pattern, from, to });
  }
  return dated;
}

/** The days on which a pattern meets, of those from `first` to `last`. */
export function daysOf({ from, to, days }: DatedPattern, first = from, last = to): number[] {
  const found = [];
  for (let day = Math.max(from, first); day <= Math.min(to, last); day += DAY_MS) {
    if (days.includes(new Date(day).getUTCDay())) found.push(day);
  }
  return found;
}
