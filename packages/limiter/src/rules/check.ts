import ms from 'ms';
import type { Calendar } from './calendar.js';
import { DEFAULT_UNIT, windowMs, type Rule } from './schema.js';

/** Spending is logged in slices, so a log's size does not depend on the limit. */
const SLICES_PER_WINDOW = 100;

/** Spans cover the longest period that a clock change makes. Slices divide every zone's offset. */
const CALENDAR_LOGS = {
  minute: { spanMs: ms('1m'), sliceMs: ms('1s') },
  hour: { spanMs: ms('2h'), sliceMs: ms('1m') },
  day: { spanMs: ms('26h'), sliceMs: ms('15m') },
};

interface Metered {
  /** Names the count within its key. It leaves out the limit, so that a new limit keeps the count. */
  meter: string;
  unit: string;
  capacity: number;
  spanMs: number;
}

export type MeteredCheck =
  | (Metered & { kind: 'rolling'; sliceMs: number })
  | (Metered & { kind: 'calendar'; sliceMs: number; calendar: Calendar })
  | (Metered & { kind: 'bucket'; ratePerMs: number });

/** A rule in the form that stores work with: defaults filled in, margin taken off. */
export type Check = MeteredCheck | { kind: 'concurrency'; capacity: number };

export function toCheck(rule: Rule, margin: number): Check {
  const lessMargin = (amount: number): number => Math.max(1, Math.floor(amount - amount * margin));
  const capacity = lessMargin(rule.limit);
  if (rule.kind === 'concurrency') return { kind: rule.kind, capacity };

  const unit = rule.unit ?? DEFAULT_UNIT;
  if (rule.kind === 'calendar') {
    const { kind, period, timeZone = 'UTC' } = rule;
    const calendar = { id: `${period}:${timeZone}`, period, timeZone };
    const meter = `${unit}:${calendar.id}`;
    return { kind, meter, unit, capacity, calendar, ...CALENDAR_LOGS[period] };
  }

  const spanMs = windowMs(rule.window);
  const metered = { meter: `${unit}:${rule.kind}:${spanMs}`, unit, spanMs };
  if (rule.kind === 'rolling') {
    const sliceMs = Math.ceil(spanMs / SLICES_PER_WINDOW);
    return { kind: rule.kind, ...metered, capacity, sliceMs };
  }
  const ratePerMs = (rule.limit * (1 - margin)) / spanMs;
  return { kind: rule.kind, ...metered, capacity: lessMargin(rule.burst ?? 1), ratePerMs };
}
