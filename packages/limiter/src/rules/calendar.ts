import { DateTime } from 'luxon';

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

const latestPeriods = new Map<string, Period>();

export function periodAround({ id, period, timeZone }: Calendar, time: number): Period {
  const latest = latestPeriods.get(id);
  if (latest && latest.start <= time && time < latest.end) return latest;

  const start = DateTime.fromMillis(time, { zone: timeZone }).startOf(period);
  const end = start.plus({ [period]: 1 }).startOf(period);
  // Where clocks move by half an hour, the hour of the change may not contain its own moments.
  const found = {
    start: Math.min(start.toMillis(), time),
    end: Math.max(end.toMillis(), time + 60_000 - (time % 60_000)),
  };
  latestPeriods.set(id, found);
  return found;
}
