import { ratePerMs, type Check } from '../rules/check.js';
import type { Amounts } from '../rules/plan.js';

/**
 * After a 429 a key runs at a share of its limits: cut at most once a step, and restored a little with
 * every step. It settles just under the provider's real limit.
 */
export interface Slowdown {
  pace: number;
  cutAt: number;
  stepMs: number;
  /** Calls that have ended since the cut, and how many of them got a 429. Absent means 0. */
  ended?: number;
  refused?: number;
  /** The highest pace that the provider has been seen to accept during this slowdown. */
  accepted?: number;
  /** From the second cut on, calls are evenly spaced, and the next may go at this time. */
  nextAt?: number;
}

export interface Throttle {
  grantedAt: number;
  stepMs: number;
  /** What the key's limits on rate allow in a step. 0 if it has none. */
  callsPerStep: number;
}

const CUT = 0.8;
const DEEPEST_CUT = 0.25;
const SOON_STEPS = 3;
const FLOOD_SIZE = 10;
const USUAL_FLOOR = 0.1;
const FLOOR_WITHOUT_RATE = 0.005;
const SLOWEST_PACE = 0.0001;
/** Past this many quiet steps the real limit has probably risen, and the pace climbs steeply. */
const PATIENT_STEPS = 24;
/** By then even the slowest pace is back at 1. */
const MOST_STEPS = 80;
/** A call that comes this late for its turn does not delay the next. */
const SPACING_SLACK_MS = 10;

const squared = (value: number): number => value * value;

/** A low pace grows more carefully: with few calls a step, one 429 is a large share of them. */
export function paceAt(slowdown: Slowdown | undefined, now: number): number {
  if (!slowdown) return 1;
  const { pace, cutAt, stepMs } = slowdown;
  const steps = Math.max(0, Math.floor((now - cutAt) / stepMs));
  const climb = squared(squared(squared(steps / PATIENT_STEPS)));
  return Math.min(1, pace * (1 + steps * (0.01 + 0.02 * pace) + climb));
}

export const recoveredAt = ({ cutAt, stepMs }: Slowdown): number => cutAt + MOST_STEPS * stepMs;

/**
 * Some providers refuse a share of calls at any pace. So the pace goes below a tenth only for one that
 * has never accepted twice as much, and stays above one call in two steps.
 */
function floorOf(accepted: number, callsPerStep: number): number {
  if (callsPerStep === 0) return FLOOR_WITHOUT_RATE;
  return Math.min(USUAL_FLOOR, Math.max(accepted / 2, 0.5 / callsPerStep, SLOWEST_PACE));
}

export function slowDown(
  current: Slowdown | undefined,
  { grantedAt, stepMs, callsPerStep }: Throttle,
  now: number,
): Slowdown {
  const { ended = 0, refused = 0, accepted: before = 0 } = current ?? {};
  // A call granted before the last cut says nothing about the pace since.
  if (current && (grantedAt < current.cutAt || now < current.cutAt + stepMs)) {
    return { ...current, refused: refused + 1 };
  }
  const pace = paceAt(current, now);
  const cut = { cutAt: now, stepMs, ended: 0, refused: 1 };
  if (!current || pace === 1) return { ...cut, pace: CUT, accepted: 0 };

  const passed = Math.max(0, ended - refused);
  const allowed = (callsPerStep * (now - current.cutAt)) / stepMs;
  const lately = allowed === 0 ? 0 : passed / allowed;
  // Most calls were refused, so the real limit is far below, whatever it was before.
  const isFlood = refused >= FLOOD_SIZE && refused > 2 * passed;
  const accepted = isFlood ? lately : Math.max(before, lately);
  // The last cut had no effect, because the callers use far less than it allows.
  const hadNoEffect = allowed > 0 && now < current.cutAt + SOON_STEPS * stepMs && 2 * lately < pace;
  const aim = isFlood ? lately : hadNoEffect ? 2 * lately : 1;
  const wanted = Math.min(pace * CUT, Math.max(pace * DEEPEST_CUT, aim));
  return {
    ...cut,
    pace: Math.max(wanted, Math.min(pace, floorOf(accepted, callsPerStep))),
    accepted,
    nextAt: now,
  };
}

/**
 * Sets the time of the call after this one. A leaky bucket, such as nginx's, refuses a window's worth
 * of calls sent at once, however few they are, and takes them all when they are spaced.
 */
export function spaceCalls(
  slowdown: Slowdown | undefined,
  checks: readonly Check[],
  cost: Amounts,
  now: number,
): void {
  if (slowdown?.nextAt === undefined) return;
  const { nextAt, stepMs } = slowdown;
  const pace = paceAt(slowdown, now);
  let gapMs = 0;
  for (const check of checks) {
    if (pace === 1 || check.kind === 'concurrency' || check.spanMs > stepMs) continue;
    gapMs = Math.max(gapMs, (cost[check.unit] ?? 0) / (ratePerMs(check) * pace));
  }
  slowdown.nextAt = Math.max(nextAt, now - SPACING_SLACK_MS) + Math.min(gapMs, stepMs);
}
