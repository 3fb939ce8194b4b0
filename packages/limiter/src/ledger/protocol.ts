import type { Amounts, Plan } from '../rules/plan.js';
import type { Throttle } from './pace.js';

/** How soon to ask again when the wait ends with another process's call, not with the clock. */
export const POLL_MS = 25;

/** A waiter asks at least this often, because refunds and lifted waits are not announced. */
export const RECHECK_MS = 1_000;

/** Asks for a permit. */
export interface Take {
  op: 'take';
  plan: Plan;
  id: string;
  /** How long the caller has waited, plus the head start of its priority. */
  seniorityMs: number;
  /** How much longer it will wait. */
  patienceMs: number;
}

/** Spends the cost up to `count` times, with nothing to settle. */
export interface Hit {
  op: 'hit';
  plan: Plan;
  count: number;
  wantsRooms?: boolean;
}

export type Operation =
  | Take
  | Hit
  | { op: 'arrive' | 'renew'; plan: Plan; id: string }
  | { op: 'settle'; plan: Plan; id: string; cost?: Amounts }
  | { op: 'abandon'; plan: Plan; id: string; keepSlot: boolean }
  | { op: 'block'; key: string; until: number }
  | { op: 'unblock'; key: string }
  | ({ op: 'throttle'; key: string } & Throttle)
  | { op: 'read'; plan: Plan }
  | { op: 'lift' };

/**
 * Operations are applied in order, atomically, at one reading of the store's clock. An inbound batch
 * may be applied in two such parts, which keep the order of each key's operations.
 */
export interface Batch {
  /** The outbound limiter that asks. Without one the batch is inbound, and ignores lost state. */
  owner?: string;
  operations: Operation[];
}

export interface Wait {
  reason: 'rule' | 'blocked' | 'slowed' | 'queued' | 'state-lost';
  key: string;
  /** Index among the key's rules. */
  rule?: number;
  until: number;
}

/** `behind`: not considered, because an earlier take of the batch now waits for one of its keys. */
export type TakeOutcome = 'granted' | 'behind' | Wait;

/** What a rule still has room for, and when that next grows. */
export interface Room {
  remaining: number;
  growsAt: number;
}

export interface HitOutcome {
  admitted: number;
  /** If they were wanted: one for each rule of each key, in order. Absent if there are none. */
  rooms?: Room[];
  /** Present when some were not admitted. */
  wait?: Wait;
}

export interface ReadOutcome {
  /** By rule. Absent if there are none, as Lua cannot write an empty list. */
  used?: number[];
  running: number;
  pace: number;
  blockedUntil: number;
  wait?: Wait;
}

export type Outcome = TakeOutcome | HitOutcome | ReadOutcome | 'done';

/** The operation at this index took a long window past its warning level. */
export interface Crossing {
  operation: number;
  key: string;
  rule: number;
  used: number;
}

export interface Reply {
  now: number;
  /** One for each operation. */
  outcomes: Outcome[];
  crossings: Crossing[];
}

export interface Store {
  apply(batch: Batch): Promise<Reply>;
}

export function keysOf(operation: Operation): string[] {
  if ('plan' in operation) return operation.plan.limits.map(({ key }) => key);
  return 'key' in operation ? [operation.key] : [];
}
