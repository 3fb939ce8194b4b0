import { z } from 'zod';
import { parseOption } from '../errors.js';

const optionsSchema = z.strictObject({
  baseMs: z.number().positive().default(1_000),
  maxMs: z.number().positive().default(60_000),
  factor: z.number().min(1).default(2),
  jitter: z.number().min(0).max(1).default(0.3),
});
const attemptSchema = z.int().min(1);

export type BackoffOptions = z.input<typeof optionsSchema>;

/** How long to wait after the `attempt`th failure, counted from 1. Never more than `maxMs`. */
export function backoffMs(attempt: number, options: BackoffOptions = {}): number {
  const { baseMs, maxMs, factor, jitter } = parseOption('options', optionsSchema, options);
  const failures = parseOption('attempt', attemptSchema, attempt);
  const centre = Math.min(maxMs, baseMs * factor ** (failures - 1));
  // The range is capped rather than the result, or callers would bunch at the cap.
  const shortest = centre * (1 - jitter);
  const longest = Math.min(maxMs, centre * (1 + jitter));
  return Math.round(shortest + Math.random() * (longest - shortest));
}
