import { DAY_MS } from '@catraca/platform';
import { folded } from '../../../campus/folded.js';
import { isPlausible } from '../../meetings/decide.js';

const ISO = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[ T]\d.*)?$/;
const COMPACT = /^(20\d\d)(\d\d)(\d\d)$/;
const SHORT = /^(\d\d?)[-/.](\d\d?)[-/.](\d\d|\d{4})(?: \d.*)?$/;
/** A date cell that has lost its format shows the days since 1899-12-30. */
const SERIAL = /^(\d{5})(?:[.,]\d+)?$/;
const SERIAL_OF_1970 = 25_569;

/** Any three letters or more of a name stand for it. */
const MONTHS = [
  'janeiro january',
  'fevereiro february',
  'marco march',
  'abril april',
  'maio may',
  'junho june',
  'julho july',
  'agosto august',
  'setembro september',
  'outubro october',
  'novembro november',
  'dezembro december',
].map((it) => it.split(' '));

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

/** The year, month and day of "02-Mar-26", "segunda-feira, 2 de março de 2026" or "March 2nd, 2026". */
function partsOfWords(text: string): (string | number | undefined)[] | undefined {
  const plain = folded(text.slice(0, 100)).replace(/\d\d?:\d\d.*/, '');
  const months = (plain.match(/[a-z]{3,}/g) ?? [])
    .map((word) => MONTHS.findIndex((names) => names.some((it) => it.startsWith(word))) + 1)
    .filter(Boolean);
  const [first = '', second = '', ...more] = plain.match(/\d+/g) ?? [];
  if (months.length !== 1 || second === '' || more.length > 0) return undefined;
  if (first.length === 4) return [first, months[0], second];
  return second.length % 2 === 0 ? [second, months[0], first] : undefined;
}

function partsOf(text: string, isMonthFirst: boolean): (string | number | undefined)[] | undefined {
  const [, first, second, year] = SHORT.exec(text) ?? [];
  if (year) return isMonthFirst ? [year, first, second] : [year, second, first];
  return (ISO.exec(text) ?? COMPACT.exec(text))?.slice(1) ?? partsOfWords(text);
}

/** The day's midnight, as if in UTC. */
export function readDate(text: string, isMonthFirst = false): number | undefined {
  const serial = (Number(SERIAL.exec(text)?.[1]) - SERIAL_OF_1970) * DAY_MS;
  if (isPlausible(serial)) return serial;
  const [year = NaN, month = NaN, day = NaN] = (partsOf(text, isMonthFirst) ?? []).map(Number);
  const date = new Date(Date.UTC(year < 100 ? year + 2000 : year, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists && isPlausible(date.getTime()) ? date.getTime() : undefined;
}
