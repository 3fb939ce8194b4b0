import { durationMs, type RetryPolicy, type ScheduleDefinition } from '@catraca/connector-kit';
import { Cron } from 'croner';
import type { Window } from '../create-job.js';

const NEVER = Number.MAX_SAFE_INTEGER;
const RETRIES_TO_LEAVE_ROOM_FOR = 3;
const JITTER = 1.3;

export function nextRunAfter({ cron, timeZone }: ScheduleDefinition, time: number): number {
  return new Cron(cron, { timezone: timeZone }).nextRun(new Date(time))?.getTime() ?? NEVER;
}

/** The end of a window is kept for retries: from a tenth to half of it. */
function spreadMs(windowMs: number, { attempts, baseMs, maxMs }: RetryPolicy): number {
  let retriesMs = 0;
  for (let retry = 0; retry < Math.min(attempts - 1, RETRIES_TO_LEAVE_ROOM_FOR); retry += 1) {
    retriesMs += Math.min(maxMs, baseMs * 2 ** retry * JITTER);
  }
  return Math.floor(windowMs - Math.min(windowMs / 2, Math.max(windowMs / 10, retriesMs)));
}

/** The latest window. A run caught up after it starts all its accounts at once, and is late. */
export function openWindow(
  definition: ScheduleDefinition,
  retry: RetryPolicy,
  now: number,
): Window | undefined {
  if (!definition.window) return undefined;
  const windowMs = durationMs(definition.window);
  const cron = new Cron(definition.cron, { timezone: definition.timeZone });
  // Cron counts in whole seconds, and looks strictly before the one it is given.
  const [began] = cron.previousRuns(1, new Date(now + 1000));
  const endsAt = (began?.getTime() ?? now) + windowMs;
  return { endsAt, spreadUntil: Math.max(now, endsAt - windowMs + spreadMs(windowMs, retry)) };
}
