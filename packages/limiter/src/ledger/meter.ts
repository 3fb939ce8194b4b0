import type { MeteredCheck } from '../rules/check.js';

/** In quarters of an hour this is over a day, which a refund or a new daily rule may look back. */
const MAX_PERIOD_SLICES = 128;

interface Count {
  unit: string;
  total: number;
  spanMs: number;
  /** When a rule last used it. */
  namedAt: number;
}

/** What arrived within the span: one amount per slice, dated by the slice's last arrival. */
export interface Log extends Count {
  type: 'log';
  createdAt: number;
  sliceMs: number;
  times: number[];
  amounts: number[];
}

/** A total that drains steadily from `at` on. */
export interface Bucket extends Count {
  type: 'bucket';
  at: number;
  ratePerMs: number;
}

export type Meter = Log | Bucket;

/** Copies the fullest meter of the same type and unit, so that a changed rule keeps what was spent. */
export function createMeter(check: MeteredCheck, meters: Meter[], now: number): Meter {
  const { unit, spanMs } = check;
  const count = { unit, spanMs, namedAt: now };
  const others = meters.filter((meter) => meter.unit === unit);
  if (check.kind === 'bucket') {
    const levels = others.filter(({ type }) => type === 'bucket').map(({ total }) => total);
    const total = Math.max(0, ...levels);
    return { type: 'bucket', ...count, total, at: now, ratePerMs: check.ratePerMs };
  }
  const logs = others.filter((meter) => meter.type === 'log');
  const [fullest] = logs.sort((a, b) => b.total - a.total || a.sliceMs - b.sliceMs);
  const { total = 0, times = [], amounts = [] } = fullest ?? {};
  const history = { total, times: [...times], amounts: [...amounts] };
  const log: Log = { type: 'log', ...count, ...history, createdAt: now, sliceMs: check.sliceMs };
  advance(log, now);
  return log;
}

function dropBefore(log: Log, time: number): void {
  while ((log.times[0] ?? Infinity) < time) {
    log.times.shift();
    log.total -= log.amounts.shift() ?? 0;
  }
}

/**
 * Keeps what a calendar period counts. All of that leaves together, so the oldest slices can be
 * joined: a month's log would otherwise hold 3,000 of them.
 */
export function keepPeriod(log: Log, start: number): void {
  dropBefore(log, start);
  const { times, amounts } = log;
  while (times.length > MAX_PERIOD_SLICES) {
    times.shift();
    const [oldest = 0, next = 0] = amounts;
    amounts.splice(0, 2, oldest + next);
  }
}

export function advance(meter: Meter, time: number): void {
  if (meter.type === 'log') {
    dropBefore(meter, time - meter.spanMs + 1);
  } else if (time > meter.at) {
    meter.total = Math.max(0, meter.total - (time - meter.at) * meter.ratePerMs);
    meter.at = time;
  }
}

export function add(meter: Meter, time: number, amount: number): void {
  if (meter.type === 'bucket') {
    advance(meter, time);
  } else {
    const { times, amounts, sliceMs } = meter;
    const last = times.at(-1) ?? -Infinity;
    const joinsLast = Math.floor(time / sliceMs) <= Math.floor(last / sliceMs);
    if (joinsLast) times.pop();
    times.push(Math.max(time, last));
    amounts.push(amount + (joinsLast ? (amounts.pop() ?? 0) : 0));
  }
  meter.total += amount;
}

/** Takes back part of what was added at `time`. A bucket may have drained it already, so keeps it. */
export function refund(meter: Meter, time: number, amount: number, now: number): void {
  if (meter.type === 'bucket' || time <= meter.createdAt || time <= now - meter.spanMs) return;
  const index = meter.times.findIndex((entry) => entry >= time);
  const entry = meter.times[index];
  if (entry === undefined) return;
  if (Math.floor(entry / meter.sliceMs) !== Math.floor(time / meter.sliceMs)) return;
  meter.amounts[index] = (meter.amounts[index] ?? 0) - amount;
  meter.total -= amount;
}

/** When `amount` will have left, if whatever is still in flight arrives at `arrival`. */
export function drainedAt(meter: Meter, amount: number, arrival: number): number {
  if (meter.type === 'bucket') {
    return Math.max(meter.at, arrival) + Math.ceil(amount / meter.ratePerMs);
  }
  let left = amount;
  for (const [index, time] of meter.times.entries()) {
    left -= meter.amounts[index] ?? 0;
    if (left <= 0) return time + meter.spanMs;
  }
  return arrival + meter.spanMs;
}

/** When all that it holds will have left, and `pending` too if that arrives at `arrival`. */
export function emptyAt(meter: Meter, pending: number, arrival: number): number {
  const held = meter.total + pending;
  if (held === 0) return 0;
  if (meter.type === 'bucket' || pending > 0) return drainedAt(meter, held, arrival);
  return (meter.times.at(-1) ?? arrival) + meter.spanMs;
}
