import { periodAround } from '../rules/calendar.js';
import type { Check } from '../rules/check.js';
import type { Amounts, PlannedLimit } from '../rules/plan.js';
import type { Ledger } from './ledger.js';
import { drainedAt } from './meter.js';
import { POLL_MS, type Room, type Wait } from './protocol.js';

/** A key's state is read and written whole, so its size has to be bounded. */
const MAX_FLIGHTS = 10_000;

const WARNING_RATIO = 0.8;
const LONG_WINDOW_MS = 3_600_000;

export function needOf(check: Check, cost: Amounts): number {
  return check.kind === 'concurrency' ? 1 : (cost[check.unit] ?? 0);
}

export function warningLevel(check: Check): number {
  const isLong = check.kind !== 'concurrency' && check.spanMs >= LONG_WINDOW_MS;
  return isLong ? check.capacity * WARNING_RATIO : Infinity;
}

export function longer(a: Wait | undefined, b: Wait | undefined): Wait | undefined {
  return !a || (b && b.until > a.until) ? b : a;
}

/** The earliest time at which `need` can fit in `capacity`: `now` if it does. */
function fitsAt(ledger: Ledger, check: Check, need: number, capacity: number): number {
  const { now } = ledger;
  const excess = ledger.used(check) + need - capacity;
  if (excess <= 0) return now;
  if (check.kind === 'concurrency') return now + POLL_MS;
  if (check.kind === 'calendar') return periodAround(check.calendar, now).end;
  const drained = drainedAt(ledger.meter(check), excess, now);
  const needsReply = ledger.pending(check.unit) + need > capacity;
  return needsReply ? Math.max(drained, now + POLL_MS) : drained;
}

export function roomOf(ledger: Ledger, check: Check): Room {
  const { capacity } = check;
  const remaining = Math.max(0, Math.floor(capacity - ledger.used(check)));
  return { remaining, growsAt: fitsAt(ledger, check, Math.min(capacity, remaining + 1), capacity) };
}

function ruleWait(
  ledger: Ledger,
  check: Check,
  need: number,
  claimed: number,
): Pick<Wait, 'reason' | 'until'> | undefined {
  const { now, pace, state } = ledger;
  const until = fitsAt(ledger, check, need, check.capacity);
  if (until > now) return { reason: 'rule', until };

  const capacity = Math.max(need, Math.floor(check.capacity * pace));
  if (state.slowdown && pace < 1) {
    const slowedUntil = fitsAt(ledger, check, need, capacity);
    const nextStep = now + state.slowdown.stepMs;
    if (slowedUntil > now) return { reason: 'slowed', until: Math.min(slowedUntil, nextStep) };
  }
  if (claimed > 0 && ledger.used(check) + need + claimed > capacity) {
    return { reason: 'queued', until: now + POLL_MS };
  }
  return undefined;
}

/** The longest wait that a key imposes on `cost`, leaving room for another's `claimed` cost. */
export function waitFor(
  ledger: Ledger,
  { key, checks }: PlannedLimit,
  cost: Amounts,
  claimed?: Amounts,
): Wait | undefined {
  const { now, state } = ledger;
  let longest: Wait | undefined;
  if (state.blockedUntil > now) longest = { reason: 'blocked', key, until: state.blockedUntil };
  else if (ledger.flightCount >= MAX_FLIGHTS)
    longest = { reason: 'queued', key, until: now + POLL_MS };

  const turnAt = Math.ceil(state.slowdown?.nextAt ?? 0);
  if (turnAt > now) longest = longer(longest, { reason: 'slowed', key, until: turnAt });

  for (const [rule, check] of checks.entries()) {
    const wait = ruleWait(ledger, check, needOf(check, cost), claimed ? needOf(check, claimed) : 0);
    if (wait) longest = longer(longest, { ...wait, key, rule });
  }
  return longest;
}
