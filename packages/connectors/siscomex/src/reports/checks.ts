import { isoTime, toMessage, type Message, type Stored } from '@catraca/connector-kit';
import type { Check } from '../remembered.js';

const JOBS_SEARCHED_FOR_FAILURES = 100;

/** When something was last answered, and why a later check of it failed. */
export interface LastCheck {
  checkedAt?: string;
  problem?: Message;
}

/** The latest failure of each task, by its label. */
type Failures = Map<string, { jobId: string; problem: Message }>;

async function latestFailures(stored: Stored): Promise<Failures> {
  const failures: Failures = new Map();
  let searched = 0;
  for await (const job of stored.jobs()) {
    for (const { label, cause, said } of job.failedTasks > 0 ? await job.tasks(['failed']) : []) {
      const problem = said?.text === cause ? said : toMessage(cause ?? '');
      if (label !== null && !failures.has(label)) failures.set(label, { jobId: job.id, problem });
    }
    searched += 1;
    if (searched === JOBS_SEARCHED_FOR_FAILURES) break;
  }
  return failures;
}

/** How the checks of invoices, DU-Es and their lists went, by the labels of their tasks. */
export class Checks {
  private failures: Promise<Failures> | undefined;

  constructor(private readonly stored: Stored) {}

  async last(labels: string[]): Promise<(label: string) => LastCheck> {
    const checks = await this.stored.recall<Check>(labels);
    const failures = await (this.failures ??= latestFailures(this.stored));
    return (label) => {
      const [check, failure] = [checks.get(label), failures.get(label)];
      // Job ids rise with time.
      const isCurrent = failure && failure.jobId >= (check?.jobId ?? '');
      return {
        checkedAt: check && isoTime(check.at),
        problem: isCurrent ? failure.problem : undefined,
      };
    };
  }

  /** The keys or numbers, as `pattern` finds them in labels, whose last check failed. */
  async failed(pattern: RegExp): Promise<string[]> {
    const failures = await (this.failures ??= latestFailures(this.stored));
    const labels = [...failures.keys()].filter((label) => pattern.test(label));
    const lastCheckOf = await this.last(labels);
    const current = labels.filter((label) => lastCheckOf(label).problem);
    return [...new Set(current.flatMap((label) => pattern.exec(label)?.[1] ?? []))];
  }
}
