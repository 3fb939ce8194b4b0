import { clock, DAY_MS } from '@catraca/connector-kit';
import { DateTime, IANAZone } from 'luxon';

/** Dates as YYYY-MM-DD, both included. */
export interface Range {
  from: string;
  to: string;
}

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

export const daysIn = ({ from, to }: Range): number =>
  Math.max(0, (Date.parse(to) - Date.parse(from)) / DAY_MS + 1);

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
