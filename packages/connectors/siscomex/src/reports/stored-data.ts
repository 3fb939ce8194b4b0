import {
  DEFAULT_ACCOUNT,
  isoTime,
  type ReportContext,
  type SavedJob,
  type SavedRecord,
  type Stored,
} from '@catraca/connector-kit';
import { LISTED_KEYS, UNANSWERED_KEYS, type Check } from '../remembered.js';
import type { Input } from '../settings.js';
import type { LastCheck } from './invoice-rows.js';

const JOBS_SEARCHED_FOR_FAILURES = 100;

/** The latest failure of each task, by its label. */
type Failures = Map<string | null, { jobId: string; cause: string }>;

const byKey = <Data>(records: SavedRecord<Data>[]): Map<string, Data> =>
  new Map(records.map(({ key, data }) => [key, data]));

const keysGivenTo = async (job: SavedJob | undefined): Promise<string[]> =>
  (await job?.input<Input | undefined>())?.invoiceKeys ?? [];

async function latestFailures(stored: Stored): Promise<Failures> {
  const failures: Failures = new Map();
  let searched = 0;
  for await (const job of stored.jobs()) {
    for (const { label, cause } of job.failedTasks > 0 ? await job.tasks(['failed']) : []) {
      if (!failures.has(label)) failures.set(label, { jobId: job.id, cause: cause ?? '' });
    }
    searched += 1;
    if (searched === JOBS_SEARCHED_FOR_FAILURES) break;
  }
  return failures;
}

/** What one report reads: a connection's data, or the part of it that a job is about. */
export class StoredData {
  private failures: Promise<Failures> | undefined;

  constructor(private readonly context: ReportContext) {}

  async *pages<Data>(kind: string): AsyncGenerator<Map<string, Data>> {
    const { stored, job } = this.context;
    for await (const page of stored.pages<Data>(kind, { account: DEFAULT_ACCOUNT, job })) {
      yield byKey(page);
    }
  }

  async records<Data>(kind: string, keys: string[]): Promise<Map<string, Data>> {
    return byKey(await this.context.stored.records<Data>(kind, keys));
  }

  /** The job's own keys in their order, or else every key that the connection knows or is about to. */
  async invoiceKeys(): Promise<string[]> {
    const { stored, job } = this.context;
    const given = job ? await keysGivenTo(await stored.job(job)) : [];
    if (given.length > 0) return [...new Set(given)];

    // Jobs first: one that ends meanwhile has left its keys in what is read next.
    const lists = [];
    for await (const it of stored.jobs({ isUnfinished: true })) lists.push(await keysGivenTo(it));
    lists.push(...(await stored.recall<string[]>([LISTED_KEYS, UNANSWERED_KEYS])).values());
    for await (const page of stored.pages('invoice', { account: DEFAULT_ACCOUNT })) {
      lists.push(page.map(({ key }) => key));
    }
    return [...new Set(lists.flat())].sort();
  }

  async lastChecks(labels: string[]): Promise<(label: string) => LastCheck> {
    const { stored } = this.context;
    const checks = await stored.recall<Check>(labels);
    const failures = await (this.failures ??= latestFailures(stored));
    return (label) => {
      const [check, failure] = [checks.get(label), failures.get(label)];
      // Job ids rise with time.
      const isCurrent = failure && failure.jobId >= (check?.jobId ?? '');
      return {
        checkedAt: check && isoTime(check.at),
        problem: isCurrent ? failure.cause : undefined,
      };
    };
  }
}
