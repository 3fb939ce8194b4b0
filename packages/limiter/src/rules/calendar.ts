import { IANAZone } from 'luxon';
import ms from 'ms';

export interface Calendar {
  id: string;
  period: 'minute' | 'hour' | 'day';
  timeZone: string;
}

/** From `start` up to but excluding `end`, in epoch milliseconds. */
export interface Period {
  start: number;
  end: number;
}

/** Every zone's offset, and every change of it, falls on a quarter of an hour. */
const QUARTER_MS = ms('15m');

const latestPeriods = new Map<string, Period>();

/**
 * The stretch of time in which the wall clock shows the same minute, hour or date. Luxon's
 * `startOf` will not do: where clocks go back over midnight, or by half an hour, moments of one
 * period disagree about its start.
 */
export function periodAround({ id, period, timeZone }: Calendar, time: number): Period {
  const latest = latestPeriods.get(id);
  if (latest && latest.start <= time && time < latest.end) return latest;

  const zone = IANAZone.create(timeZone);
  const lengthMs = ms(`1 ${period}`);
  const stepMs = Math.min(lengthMs, QUARTER_MS);
  const shownAt = (moment: number): number =>
    Math.floor((moment + zone.offset(moment) * ms('1m')) / lengthMs);

  const shown = shownAt(time);
  let start = time - (time % stepMs);
  let end = start + stepMs;
  while (shownAt(start - stepMs) === shown) start -= stepMs;
  while (shownAt(end) === shown) end += stepMs;
  latestPeriods.set(id, { start, end });
  return { start, end };
}
