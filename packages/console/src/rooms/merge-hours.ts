import { roomOpeningHoursDaysValues, type Room } from '@catraca/api-client';
import { merge } from '../forms/merge.js';

export const WEEKDAYS = roomOpeningHoursDaysValues;
export type Weekday = (typeof WEEKDAYS)[number];
export type Period = NonNullable<Room['openingHours']>[number];

/** Each day's spans, such as `08:00-12:00`, in order. */
type Week = Record<Weekday, string[]>;

function toWeek(periods: Period[]): Week {
  const spansOn = (day: Weekday): string[] =>
    periods
      .filter(({ days }) => days.includes(day))
      .map(({ opens, closes }) => `${opens}-${closes}`)
      .sort();
  return Object.fromEntries(WEEKDAYS.map((day) => [day, spansOn(day)])) as Week;
}

function toPeriods(week: Week): Period[] {
  return [...new Set(WEEKDAYS.flatMap((day) => week[day]))].map((span) => {
    const [opens = '', closes = ''] = span.split('-');
    return { days: WEEKDAYS.filter((day) => week[day].includes(span)), opens, closes };
  });
}

/** Joins two edits day by day. Where both changed a day, mine stands. */
export function mergeHours(
  base: Period[],
  mine: Period[],
  theirs: Period[],
): { value: Period[]; isClash: boolean } {
  const { values, clashes } = merge(toWeek(base), toWeek(mine), toWeek(theirs));
  const value = toPeriods(values);
  // No periods means always open, which is an answer for the whole week.
  if ([mine, theirs, value].some((it) => it.length === 0)) return { value: mine, isClash: true };
  return { value, isClash: clashes.length > 0 };
}
