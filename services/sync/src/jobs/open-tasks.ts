import type { Tally } from './job.entities.js';

// A job finds its work as it goes, so its tasks so far may be a small part of the whole. The total is
// known once no open task is of a step that leads to others, or when a step has foreseen the rest.

type Task = { step: string };

function stepIn(tally: Tally, step: string): NonNullable<Tally['steps']>[string] {
  tally.steps ??= {};
  return (tally.steps[step] ??= { open: 0 });
}

/** Counts tasks as they open, or with -1 as they end. */
export function countOpen(tally: Tally, tasks: Task[], change: 1 | -1): void {
  tally.open += change * tasks.length;
  for (const { step } of tasks) stepIn(tally, step).open += change;
}

export function noteStep(tally: Tally, step: string, hasLedOn: boolean): void {
  stepIn(tally, step).leadsOn ||= hasLedOn;
}

/** How many open tasks may lead to others. */
function countLeading({ open, steps = {} }: Tally): number {
  const last = Object.values(steps).filter(({ leadsOn }) => leadsOn === false);
  return open - last.reduce((sum, step) => sum + step.open, 0);
}

/** A step sees only what its own `next` will lead to, and other accounts may have more to find. */
export function foresee(tally: Tally, next: Task[], moreTasks: number): void {
  const own = next.filter(({ step }) => tally.steps?.[step]?.leadsOn !== false);
  tally.expected = tally.total + moreTasks;
  tally.isForeseen = countLeading(tally) <= own.length;
}

export function isTotalKnown(tally: Tally): boolean {
  return countLeading(tally) === 0 || (tally.isForeseen === true && tally.total <= tally.expected);
}
