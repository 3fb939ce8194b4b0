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
  month: { spanMs: ms('32d'), sliceMs: ms('15m') },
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

export const ratePerMs = (check: MeteredCheck): number =>
  check.kind === 'bucket' ? check.ratePerMs : check.capacity / check.spanMs;

export function toChecks(rules: readonly Rule[], margin: number): Check[] {
  const checks = rules.map((rule) => toCheck(rule, margin));
  // A bucket's level depends on its rate, so two cannot share a count. They are told apart by
  // their order of speed, which lets a bucket keep its level when its rate changes.
  const buckets = checks.filter((check) => check.kind === 'bucket');
  const slowestFirst = buckets.sort((a, b) => a.ratePerMs - b.ratePerMs);
  for (const bucket of slowestFirst) {
    bucket.meter += `:${slowestFirst.filter(({ unit }) => unit === bucket.unit).indexOf(bucket)}`;
  }
  return checks;
}

function toCheck(rule: Rule, margin: number): Check {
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
  if (rule.kind === 'rolling') {
    const sliceMs = Math.ceil(spanMs / SLICES_PER_WINDOW);
    return { kind: rule.kind, meter: `${unit}:rolling:${spanMs}`, unit, capacity, spanMs, sliceMs };
  }
  return {
    kind: rule.kind,
    meter: `${unit}:bucket`,
    unit,
    capacity: lessMargin(rule.burst ?? 1),
    spanMs,
    ratePerMs: (rule.limit * (1 - margin)) / spanMs,
  };
}
