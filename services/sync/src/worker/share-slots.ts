import type { ActiveJob } from './claim.js';

/** Priorities have their own allowance, so urgent work is in the limiter's queue when a slot frees. */
const laneOf = ({ setup, priority }: ActiveJob): string =>
  `${setup.budget.credentialId}:${priority}`;

function countBy<T>(items: T[], keyOf: (item: T) => string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(keyOf(item), (counts.get(keyOf(item)) ?? 0) + 1);
  return counts;
}

/**
 * Deals a worker's free slots, one entry each. Higher priorities go first; within one, the job with the
 * fewest tasks under way, and then the one that comes first in `jobs`. No job gets more than its budget
 * can use. `underWay` has an entry for each task that the worker is running.
 */
export function shareSlots(
  jobs: ActiveJob[],
  underWay: ActiveJob[],
  freeSlots: number,
): ActiveJob[] {
  const perJob = countBy(underWay, ({ id }) => id);
  const perLane = countBy(underWay, laneOf);
  const dealt: ActiveJob[] = [];
  for (const priority of [...new Set(jobs.map((job) => job.priority))].sort((a, b) => b - a)) {
    let wanting = jobs.filter((job) => job.priority === priority);
    for (let level = 0; wanting.length > 0; level += 1) {
      wanting = wanting.filter((job) => {
        const lane = laneOf(job);
        const inLane = perLane.get(lane) ?? 0;
        if (dealt.length >= freeSlots || inLane >= job.setup.budget.tasksAtOnce) return false;
        if ((perJob.get(job.id) ?? 0) > level) return true;
        perLane.set(lane, inLane + 1);
        return dealt.push(job) > 0;
      });
    }
  }
  return dealt;
}
