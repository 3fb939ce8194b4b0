import { byId, clock, groupBy, type Session } from '@catraca/platform';
import { accountRowId } from '../connections/accounts.js';
import { AccountRow } from '../connections/connection.entities.js';
import type { Setups } from '../connections/setups.js';
import { Job, TaskRow, UNFINISHED } from '../jobs/job.entities.js';
import { inJob } from '../jobs/task-rows.js';
import { ACTIVE_JOB_COLUMNS, type ActiveJob, type Claim } from './claim.js';
import { mustRunAlone } from './crashes.js';

/** Jobs that are not paused, not waiting, and not behind another in their queue. */
export async function findActiveJobs(
  session: Session,
  setups: Setups,
): Promise<{ job: ActiveJob; nextTask: 'none' | 'usual' | 'alone' }[]> {
  const jobs = session.table(Job);
  const tasks = `${session.table(TaskRow)} ${session.byIndex(TaskRow, ['jobId', 'state', 'turn'])}`;
  const rows = await session.manager.query<
    (Omit<ActiveJob, 'setup'> & { workersLost: number | null })[]
  >(
    `SELECT ${ACTIVE_JOB_COLUMNS.join()},
       (SELECT workersLost FROM ${tasks} WHERE jobId = j.id AND state = 'ready'
        ORDER BY turn, id LIMIT 1) AS workersLost
     FROM ${jobs} j
     WHERE status IN ('queued', 'running') AND waitUntil <= ? AND NOT EXISTS (
       SELECT 1 FROM ${jobs} o WHERE o.queue = j.queue AND o.status IN ${UNFINISHED} AND o.id < j.id)`,
    [clock.now()],
  );
  const byConnection = await setups.byConnectionId(session, rows);
  return rows.flatMap(({ workersLost, ...job }) => {
    const setup = byConnection.get(job.connectionId);
    if (setup?.connection.pausedBecause !== null || setup.problem) return [];
    const whenReady = mustRunAlone({ workersLost: workersLost ?? 0 }) ? 'alone' : 'usual';
    return [{ job: { setup, ...job }, nextTask: workersLost === null ? 'none' : whenReady }];
  });
}

/** Leases a ready task for each slot, in order. One that must run alone is leased only if `isAlone`. */
export async function claimTasks(
  session: Session,
  slots: ActiveJob[],
  leaseMs: number,
  isAlone: boolean,
): Promise<Claim[]> {
  const clauses = `${inJob(session)} AND state = 'ready' ORDER BY turn, id LIMIT ? ${session.dialect.lockClause('skip')}`;
  const ready = new Map<ActiveJob, TaskRow[]>();
  await Promise.all(
    [...groupBy(slots, (slot) => slot)].map(async ([job, { length }]) =>
      ready.set(job, await session.select(TaskRow, clauses, [job.id, length])),
    ),
  );

  const dueAt = clock.now() + leaseMs;
  const leased = slots.flatMap((job) => {
    const row = ready.get(job)?.shift();
    if (!row || (mustRunAlone(row) && !isAlone)) return [];
    const task: TaskRow = { ...row, state: 'running', dueAt, version: row.version + 1 };
    return [{ job, task, accountId: accountRowId(job.connectionId, task.account) }];
  });
  const tasks = leased.map(({ task }) => task);
  const accountIds = leased.map(({ accountId }) => accountId);
  const [, accounts] = await Promise.all([
    session.update(TaskRow, tasks, ['state', 'dueAt', 'version']),
    session.findBy(AccountRow, 'id', accountIds).then(byId),
  ]);
  return leased.map(({ job, task, accountId }) => ({
    job,
    task,
    account: accounts.get(accountId),
    leaseEndsAt: dueAt,
    stop: new AbortController(),
  }));
}
