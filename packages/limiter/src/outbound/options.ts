import { z } from 'zod';
import { invalidOption, parseOption, type LimiterError } from '../errors.js';
import type { Store } from '../ledger/protocol.js';
import { callbackSchema, storeSchema } from '../option-schemas.js';
import type { Plan, Timing } from '../rules/plan.js';
import { marginSchema, type Cost, type Rule } from '../rules/schema.js';

/** How calls behave. Give every call on a key the same values: recovery from a loss assumes so. */
export interface CallOptions {
  /** The longest that a call may take; `permit.signal` aborts then. 30 s by default. */
  timeoutMs?: number;
  /** For slow APIs: a call has surely arrived this long after it began, reply or not. */
  arrivesWithinMs?: number;
  /** The provider works on when its caller is gone, so an unanswered call keeps its slot. */
  holdSlotToDeadline?: boolean;
}

export interface AcquireOptions extends CallOptions {
  cost?: Cost;
  /** From -100 to 100, 0 by default. Each step counts as 10 s already waited. */
  priority?: number;
  /** Refuses as soon as the wait is known to be longer. By default none, or 0 for `tryAcquire`. */
  maxWaitMs?: number;
  /** Ends the wait. It has no effect on a call that was granted. */
  signal?: AbortSignal;
}

export interface QuotaWarning {
  key: string;
  rule: Rule;
  used: number;
  limit: number;
}

export interface LimiterOptions extends CallOptions {
  store: Store;
  /** The share of every rule to leave for the account's other users. 0 by default. */
  margin?: number;
  /** How long a silent holder keeps its slot. 10 s by default. */
  leaseMs?: number;
  /** How many callers may wait in this limiter. 10,000 by default. */
  maxQueued?: number;
  /** How long to wait for the store. 2 s by default. */
  storeTimeoutMs?: number;
  /** A window of an hour or more reached 80%. Only the process that took it there is told. */
  onWarning?: (warning: QuotaWarning) => void;
  onStoreError?: (error: LimiterError) => void;
}

const durationSchema = z.int().min(1).max(86_400_000);

const callSchema = z.object({
  timeoutMs: durationSchema.default(30_000),
  arrivesWithinMs: durationSchema.optional(),
  holdSlotToDeadline: z.boolean().default(false),
});

export const settingsSchema = z.strictObject({
  ...callSchema.shape,
  store: storeSchema,
  margin: marginSchema.default(0),
  leaseMs: durationSchema.min(100).default(10_000),
  maxQueued: z.int().min(1).default(10_000),
  storeTimeoutMs: durationSchema.default(2_000),
  onWarning: callbackSchema<QuotaWarning>(),
  onStoreError: callbackSchema<LimiterError>(),
});

export type Settings = z.output<typeof settingsSchema>;
export type Call = z.output<typeof callSchema>;

export interface CallPlan extends Plan {
  call: Call;
}

const MAX_PERMIT_LIFE_MS = 2_000;
const PRIORITY_STEP_MS = 10_000;
const CALL_OPTIONS = new Set([
  ...Object.keys(callSchema.shape),
  ...['cost', 'priority', 'maxWaitMs', 'signal'],
]);

/** How long a permit may lie unused. It ends well inside the first lease. */
export function permitLifeMs({ leaseMs }: Settings): number {
  return Math.min(MAX_PERMIT_LIFE_MS, Math.floor(leaseMs / 2));
}

export function resolveCall(settings: Settings, options: CallOptions): Call {
  return parseOption('options', callSchema, {
    timeoutMs: options.timeoutMs ?? settings.timeoutMs,
    arrivesWithinMs: options.arrivesWithinMs ?? settings.arrivesWithinMs,
    holdSlotToDeadline: options.holdSlotToDeadline ?? settings.holdSlotToDeadline,
  });
}

export function timingOf(settings: Settings, call: Call): Timing {
  const lifeMs = permitLifeMs(settings);
  const deadlineMs = lifeMs + call.timeoutMs;
  return {
    arrivalMs: Math.min(deadlineMs, lifeMs + (call.arrivesWithinMs ?? Infinity)),
    deadlineMs,
    holdMs: Math.max(settings.leaseMs, call.holdSlotToDeadline ? deadlineMs : 0),
    leaseMs: settings.leaseMs,
  };
}

/** Checked without a schema, because this runs on every call. */
export function readWaiting(options: AcquireOptions): { headStartMs: number; maxWaitMs: number } {
  for (const name in options) {
    if (!CALL_OPTIONS.has(name)) throw invalidOption(`options.${name}`, 'Unknown option');
  }
  const { priority = 0, maxWaitMs = Infinity } = options;
  if (!Number.isInteger(priority) || Math.abs(priority) > 100) {
    throw invalidOption('options.priority', 'Expected an integer from -100 to 100');
  }
  if (typeof maxWaitMs !== 'number' || !(maxWaitMs >= 0)) {
    throw invalidOption('options.maxWaitMs', 'Expected a number, 0 or more');
  }
  return { headStartMs: priority * PRIORITY_STEP_MS, maxWaitMs };
}
