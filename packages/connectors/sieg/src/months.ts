import { clock } from '@catraca/connector-kit';
import { DateTime } from 'luxon';

/** `YYYY-MM`. */
export type Month = string;

/** `YYYY-MM-DD`, both included. */
export interface Days {
  from: string;
  to: string;
}

/** SIEG refuses a range of more than two months. */
const LONGEST_RANGE_DAYS = 58;

const firstOf = (month: Month): DateTime => DateTime.fromISO(`${month}-01`, { zone: 'utc' });
const dayText = (day: DateTime): string => day.toFormat('yyyy-MM-dd');

export function monthBefore(month: Month): Month {
  return firstOf(month).minus({ months: 1 }).toFormat('yyyy-MM');
}

export const inBrasilia = (time: number): DateTime =>
  DateTime.fromMillis(time, { zone: 'America/Sao_Paulo' });

export const currentMonth = (): Month => inBrasilia(clock.now()).toFormat('yyyy-MM');

/** The last month that has begun anywhere, since a caller's clock may be in another zone. */
export const latestMonth = (): Month =>
  inBrasilia(clock.now()).plus({ days: 1 }).toFormat('yyyy-MM');

export function openMonths(now: number, recheckUntilDay: number): Month[] {
  const today = inBrasilia(now);
  const month = today.toFormat('yyyy-MM');
  return today.day <= recheckUntilDay ? [monthBefore(month), month] : [month];
}

/** With margins, because SIEG's days may be UTC's and a range may leave out its last day. */
export function issueDays(month: Month): Days {
  const first = firstOf(month);
  return {
    from: dayText(first.minus({ days: 1 })),
    to: dayText(first.plus({ months: 1, days: 1 })),
  };
}

/** As far into the next month as one range goes. That month's own run finds later ones. */
export function cancellationDays(month: Month): Days {
  const from = firstOf(month).minus({ days: 1 });
  return { from: dayText(from), to: dayText(from.plus({ days: LONGEST_RANGE_DAYS })) };
}

/** The month of a date as written, year first or day first, whatever its offset. */
export function monthOfDate(date: string | null): Month | undefined {
  const yearFirst = date?.replace(/^\d\d?[-/.](\d\d)[-/.](\d{4})/, '$2-$1-');
  return /^\d{4}-(0[1-9]|1[0-2])(?=-)/.exec(yearFirst ?? '')?.[0];
}

export const monthOfKey = (key: string): Month | undefined =>
  monthOfDate(`20${key.slice(2, 4)}-${key.slice(4, 6)}-`);
