import { IANAZone } from 'luxon';
import ms from 'ms';

export interface Calendar {
  id: string;
  period: 'minute' | 'hour' | 'day' | 'month';
  timeZone: string;
}

/** From `start` up to but excluding `end`, in epoch milliseconds. */
export interface Period {
  start: number;
  end: number;
}

/** Every zone's offset, and every change of it, falls on a quarter of an hour. */
const QUARTER_MS = ms('15m');

/** A period's ends are found by walking away from a moment inside it, in ever shorter strides. */
const STRIDES_MS = {
  minute: [ms('1m')],
  hour: [QUARTER_MS],
  day: [QUARTER_MS],
  month: [ms('4d'), ms('4h'), QUARTER_MS],
};

/** Two for each calendar, since a store that lost its data keeps asking for that period too. */
const latestPeriods = new Map<string, Period[]>();

/** Counts the periods that a wall clock has shown since 1970. */
function ordinalOf(period: Calendar['period'], wallTime: number): number {
  if (period !== 'month') return Math.floor(wallTime / ms(`1 ${period}`));
  const date = new Date(wallTime);
  return 12 * (date.getUTCFullYear() - 1970) + date.getUTCMonth();
}

/**
 * The stretch of time in which the wall clock shows the same minute, hour, date or month. Luxon's
 * `startOf` will not do: where clocks go back over midnight, or by half an hour, moments of one
 * period disagree about its start.
 */
export function periodAround({ id, period, timeZone }: Calendar, time: number): Period {
  const latest = latestPeriods.get(id) ?? [];
  const known = latest.find(({ start, end }) => start <= time && time < end);
  if (known) return known;

  const zone = IANAZone.create(timeZone);
  const shownAt = (moment: number): number =>
    ordinalOf(period, moment + zone.offset(moment) * ms('1m'));

  const shown = shownAt(time);
  const stepMs = Math.min(...STRIDES_MS[period]);
  let start = time - (time % stepMs);
  let lastStep = start;
  for (const strideMs of STRIDES_MS[period]) {
    while (shownAt(start - strideMs) === shown) start -= strideMs;
    while (shownAt(lastStep + strideMs) === shown) lastStep += strideMs;
  }
  const found = { start, end: lastStep + stepMs };
  latestPeriods.set(id, [found, ...latest.slice(0, 1)]);
  return found;
}
