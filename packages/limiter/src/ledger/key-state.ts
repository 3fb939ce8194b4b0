import type { Amounts } from '../rules/plan.js';
import type { Meter } from './meter.js';
import type { Slowdown } from './pace.js';

/** Stored with every state. A release that changes the shape raises it and converts older ones. */
export const FORMAT = 1;

/** A call in flight. Until it has `landed` (reached the provider), windows count it as arriving now. */
export interface Flight {
  cost: Amounts;
  landed: boolean;
  /** When it reached the provider, or the latest that it can if its caller reports nothing. */
  landsAt: number;
  slotUntil: number;
  deadline: number;
}

/** Capacity kept for the caller that has waited longest, so that a busy process cannot starve the others. */
export interface Claim {
  owner: string;
  since: number;
  cost: Amounts;
  expiresAt: number;
}

/** All that is known about one key, as plain data. */
export interface KeyState {
  format: number;
  /** From then on the state is the same as an empty one, and can be deleted. */
  expiresAt: number;
  meters: Record<string, Meter>;
  flights: Record<string, Flight>;
  blockedUntil: number;
  slowdown?: Slowdown;
  claim?: Claim;
}

export function emptyState(): KeyState {
  return { format: FORMAT, expiresAt: 0, meters: {}, flights: {}, blockedUntil: 0 };
}
