import { clock, DAY_MS, scalarText } from '@catraca/connector-kit';
import { DateTime, IANAZone } from 'luxon';

export const BRAZIL = 'America/Sao_Paulo';

/** Dates as YYYY-MM-DD, both included. */
export interface Range {
  from: string;
  to: string;
}

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

export const daysIn = ({ from, to }: Range): number =>
  Math.max(0, (Date.parse(to) - Date.parse(from)) / DAY_MS + 1);

export const mondayOf = (date: string): string =>
  addDays(date, -((new Date(date).getUTCDay() + 6) % 7));

/** iFood works out its payouts from Monday to Sunday. */
export function weekOf(date: string): Range {
  const from = mondayOf(date);
  return { from, to: addDays(from, 6) };
}

export function monthOf(date: string): Range {
  const from = `${date.slice(0, 8)}01`;
  return { from, to: addDays(`${addDays(from, 31).slice(0, 8)}01`, -1) };
}

/** The weeks or months that a range touches, in order. */
export function periodsIn({ from, to }: Range, periodOf: (date: string) => Range): Range[] {
  const periods = [];
  for (let date = from; date <= to;) {
    const period = periodOf(date);
    periods.push(period);
    date = addDays(period.to, 1);
  }
  return periods;
}

/** The date at the start of a value from iFood, if it is one that the calendar has. */
export function dateOf(value: unknown): string | null {
  const date = /^\d{4}-\d\d-\d\d/.exec(scalarText(value) ?? '')?.[0];
  return date && date < '9000' && Date.parse(date) > 0 ? date : null;
}

export const inBrazilianOrder = (date: string): string => date.split('-').reverse().join('/');

/** Covers the range with no gap and no overlap, newest first. */
export function windowsOf(range: Range, size: number): Range[] {
  return Array.from({ length: Math.ceil(daysIn(range) / size) }, (_, index) => {
    const to = addDays(range.to, -index * size);
    const from = addDays(to, 1 - size);
    return { from: from < range.from ? range.from : from, to };
  });
}

export const asZone = (name: unknown): string | undefined =>
  typeof name === 'string' && IANAZone.create(name).isValid ? name : undefined;

/** The date that a shop's calendar shows at a time, which is in UTC unless it says otherwise. */
export const localDate = (time: string, zone: string): string | null =>
  DateTime.fromISO(time, { zone: 'utc' }).setZone(zone).toISODate();

export const today = (zone: string): string =>
  localDate(new Date(clock.now()).toISOString(), zone) as string;
