import type { Amounts } from '../rules/plan.js';
import type { Meter } from './meter.js';
import type { Slowdown } from './pace.js';

/** Stored with every state. A release that changes the shape raises it and converts older ones. */
export const FORMAT = 1;

/** A granted call. Until it lands, every window counts it as arriving at this very moment. */
export interface Flight {
  cost: Amounts;
  landed: boolean;
  /** When it landed, or when it will if nothing is heard of it. */
  landsAt: number;
  slotUntil: number;
  deadline: number;
}

/** Room kept for the most senior waiter, so that a busy process cannot starve the others. */
export interface Claim {
  owner: string;
  since: number;
  cost: Amounts;
  expiresAt: number;
}

/** All that is known about one key, as plain data. */
export interface KeyState {
  format: number;
  /** From then on the state says no more than an empty one. */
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
