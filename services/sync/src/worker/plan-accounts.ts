import { done, type Done, type NewTask } from '@catraca/connector-kit';
import { clock, type Database } from '@catraca/platform';
import { accountsAfter, countAccounts } from '../connections/accounts.js';
import { PLAN_STEP } from '../jobs/add-tasks.js';
import type { Claim } from './claim.js';

const ACCOUNTS_PER_TASK = 1000;

interface Plan {
  /** Accounts start evenly from `from` until then; at once if that is past. */
  spreadUntil: number;
  from?: number;
  count?: number;
  started?: number;
  after?: string;
}

/** Makes the `start` task of every account, a page of accounts at a time. */
export function planAccounts(database: Database, { job, task }: Claim): Promise<Done> {
  const plan = task.params as Plan;
  const { spreadUntil, from = clock.now(), started = 0, after = '' } = plan;
  return database.read(async (session) => {
    const count = plan.count ?? (await countAccounts(session, job.connectionId));
    const accounts = await accountsAfter(session, job.connectionId, after, ACCOUNTS_PER_TASK, [
      'account',
    ]);
    const gapMs = Math.max(0, spreadUntil - from) / Math.max(1, count);
    const next: NewTask[] = accounts.map(({ account }, index) => ({
      step: 'start',
      // A retried discovery is followed by a second plan, which must start only the new accounts.
      key: job.setup.connector.steps.discover && '',
      account,
      notBefore: gapMs === 0 ? 0 : from + (started + index) * gapMs,
    }));

    const startedNow = started + accounts.length;
    if (accounts.length === ACCOUNTS_PER_TASK) {
      const last = accounts.at(-1)?.account;
      const params = { spreadUntil, from, count, started: startedNow, after: last };
      next.unshift({ step: PLAN_STEP, params });
    }
    return done({ next, stage: 'fetching', moreTasks: Math.max(0, count - startedNow) });
  });
}
