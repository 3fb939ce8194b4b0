import { isPlausible } from '../../meetings/decide.js';

const ISO = /^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[ T]\d.*)?$/;
const SHORT = /^(\d\d?)[-/.](\d\d?)[-/.](\d\d|\d{4})(?: \d.*)?$/;

/** A file's dates are day first, unless some can only be month first and none only day first. */
export class DateOrder {
  private hasDayFirst = false;
  private hasMonthFirst = false;

  note(text = ''): void {
    const [, first, second] = SHORT.exec(text) ?? [];
    this.hasDayFirst ||= Number(first) > 12;
    this.hasMonthFirst ||= Number(second) > 12 && Number(first) <= 12;
  }

  get isMonthFirst(): boolean {
    return this.hasMonthFirst && !this.hasDayFirst;
  }
}

/** The day's midnight, as if in UTC. */
export function readDate(text: string, isMonthFirst = false): number | undefined {
  const [, first, second, shortYear] = SHORT.exec(text) ?? [];
  const short = isMonthFirst ? [shortYear, first, second] : [shortYear, second, first];
  const [year = NaN, month = NaN, day = NaN] = (ISO.exec(text)?.slice(1) ?? short).map(Number);
  const date = new Date(Date.UTC(year < 100 ? year + 2000 : year, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists && isPlausible(date.getTime()) ? date.getTime() : undefined;
}
