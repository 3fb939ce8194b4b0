/**
 * After a 429 a key runs at a share of its limits: cut by a fifth at most once a step, and
 * restored a little with every step. It settles just under the provider's real limit.
 */
export interface Slowdown {
  pace: number;
  cutAt: number;
  stepMs: number;
}

const CUT = 0.8;
const RECOVERY_PER_STEP = 0.02;
const SLOWEST_PACE = 0.1;

export function paceAt(slowdown: Slowdown | undefined, now: number): number {
  if (!slowdown) return 1;
  const steps = Math.max(0, Math.floor((now - slowdown.cutAt) / slowdown.stepMs));
  return Math.min(1, slowdown.pace + steps * RECOVERY_PER_STEP);
}

export function recoveredAt({ pace, cutAt, stepMs }: Slowdown): number {
  return cutAt + Math.ceil((1 - pace) / RECOVERY_PER_STEP) * stepMs;
}

export function slowDown(
  current: Slowdown | undefined,
  { grantedAt, stepMs }: { grantedAt: number; stepMs: number },
  now: number,
): Slowdown {
  // A call granted before the last cut says nothing about the pace since.
  if (current && (grantedAt < current.cutAt || now < current.cutAt + stepMs)) return current;
  return { pace: Math.max(SLOWEST_PACE, paceAt(current, now) * CUT), cutAt: now, stepMs };
}
