import { z } from 'zod';
import { invalidOption, parseOption } from '../errors.js';
import type { Operation } from '../ledger/protocol.js';
import { ratePerMs } from '../rules/check.js';
import type { Plan, PlannedLimit } from '../rules/plan.js';
import { readRateLimitHeaders, type ReplyHeaders } from './headers.js';

/** What the provider said. A fetch `Response` fits as it is. */
export interface Feedback {
  /** 429 slows the key down. */
  status?: number;
  /** What `node:http`, undici and got call the status. */
  statusCode?: number;
  headers?: ReplyHeaders;
  /** For a provider that names the end of a block in some way of its own. */
  blockUntil?: Date | number;
  /** Which of the call's keys this is about. All of them by default. */
  key?: string;
}

const TOO_MANY_REQUESTS = 429;
const MIN_STEP_MS = 1_000;
const MAX_STEP_MS = 60_000;

const timeSchema = z
  .number()
  .min(0)
  .max(Date.UTC(9999, 0, 1));

export function toEpochMs(name: string, time: Date | number): number {
  return Math.ceil(parseOption(name, timeSchema, time.valueOf()));
}

/** `grantedAt` and `now` are on the store's clock. */
export function feedbackOperations(
  { statusCode, status = statusCode, headers, blockUntil, key: onlyKey }: Feedback,
  plan: Plan,
  grantedAt: number,
  now: number,
): Operation[] {
  const limits = plan.limits.filter(({ key }) => onlyKey === undefined || key === onlyKey);
  if (limits.length === 0) throw invalidOption('key', `"${onlyKey}" is not a key of this call`);

  const waitMs = (headers && readRateLimitHeaders(headers, now).waitMs) ?? 0;
  const until = Math.max(
    now + waitMs,
    blockUntil === undefined ? 0 : toEpochMs('blockUntil', blockUntil),
  );
  const operations: Operation[] = [];
  for (const limit of limits) {
    const { key } = limit;
    if (until > now) operations.push({ op: 'block', key, until });
    if (status === TOO_MANY_REQUESTS) {
      const stepMs = paceStepMs(limit);
      const callsPerStep = callsIn(stepMs, limit, plan);
      operations.push({ op: 'throttle', key, grantedAt, stepMs, callsPerStep });
    }
  }
  return operations;
}

/** A change of pace shows at the provider after about one of the key's shortest windows. */
function paceStepMs({ checks }: PlannedLimit): number {
  const spans = checks.flatMap((check) => (check.kind === 'concurrency' ? [] : [check.spanMs]));
  if (spans.length === 0) return MIN_STEP_MS;
  return Math.max(MIN_STEP_MS, Math.min(MAX_STEP_MS, ...spans));
}

/** How many calls like this one the key's limits on rate allow in that time. 0 if it has none. */
function callsIn(ms: number, { checks }: PlannedLimit, { cost }: Plan): number {
  const counts = checks.map((check) => {
    if (check.kind === 'concurrency') return Infinity;
    return (ratePerMs(check) * ms) / (cost[check.unit] ?? 0);
  });
  const fewest = Math.min(...counts);
  return fewest === Infinity ? 0 : fewest;
}
