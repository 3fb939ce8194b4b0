import { cellProblem, DAY_MS, message, type Message } from '@catraca/platform';
import { readDate } from '../../imports/cells/dates.js';
import type { Days } from '../class-days.js';

const NOT_A_DATE = message('day_unreadable', 'must be a date, such as 02/03/2026');
const BACKWARDS = message('dates_backwards', 'must not be before from');
/** How systems write "no start" and "no end". The last is a spreadsheet's number for 9999-12-31. */
const OPEN = /(^|\D)(0001|1899|1900|2999|9999|2958465)(\D|$)/;

interface DateStyle {
  columns: [first: string, last: string];
  isLastIncluded: boolean;
  isMonthFirst?: boolean;
}

/** An enrolment's days, or why they cannot be read. One that has no day at all was left at once. */
export function readDays(
  texts: (string | undefined)[],
  { columns, isLastIncluded, isMonthFirst }: DateStyle,
): (Days & { hasLeft?: true }) | { problem: Message } {
  const dates = texts.map((it) => (it && !OPEN.test(it) ? readDate(it, isMonthFirst) : null));
  const unreadable = columns[dates.indexOf(undefined)];
  if (unreadable) return { problem: cellProblem(unreadable, NOT_A_DATE) };
  const [from, last] = dates;
  if (from && last && last < from) return { problem: cellProblem(columns[1], BACKWARDS) };
  const until = last && isLastIncluded ? last + DAY_MS : last;
  return from && from === until ? { hasLeft: true } : { from, until };
}
