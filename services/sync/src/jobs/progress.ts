import { shortestTimeMs } from '@catraca/connector-kit';
import type { Limit } from '@catraca/limiter';
import type { Job } from './job.entities.js';
import type { JobView } from './job.schemas.js';

export function progressOf({ stage, tally, status, finishedAt }: Job): JobView['progress'] {
  const current = tally.done + tally.failed;
  const isOver = finishedAt !== null && status !== 'cancelled';
  if (isOver) return { stage: 'done', current, total: current, percentage: 100 };
  const total = Math.max(tally.total, tally.expected);
  // More tasks may yet turn up, so only the end is 100%.
  const percentage = Math.min(99, Math.floor((100 * current) / Math.max(1, total)));
  return { stage, current, total, percentage };
}

/** The later of what the pace so far and what the quota allow, taking one call per task. */
export function estimateFinish(
  job: Job,
  limit: Limit,
  resumeAt: number,
  now: number,
): number | null {
  const { current, total } = progressOf(job);
  if (job.startedAt === null || current === 0) return null;
  const left = total - current;
  const atThisPace = now + (left * (now - job.startedAt)) / current;
  const atFullQuota = Math.max(now, resumeAt) + shortestTimeMs(limit.rules, left, limit.margin);
  return Math.ceil(Math.max(atThisPace, atFullQuota));
}
