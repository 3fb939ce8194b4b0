import { clock, idsOf, type Session } from '@catraca/platform';
import type { Setup } from '../connections/setups.js';
import { isConnectorStep, SWEEP_STEP } from '../jobs/add-tasks.js';
import { TaskRow, type Job, type Tally } from '../jobs/job.entities.js';
import { countOpen } from '../jobs/open-tasks.js';
import { finish, saveAndAnnounce, saveJob } from '../jobs/save-job.js';
import { inGroup, setTasks } from '../jobs/task-rows.js';
import type { Result } from './claim.js';
import { commitBreakers, hasFailingAccount } from './commit-breakers.js';
import { storeOutputs } from './store-outputs.js';
import { CHANGING_COLUMNS, taskAfter } from './task-after.js';

/** A finished task is kept only if its key must stay taken, or a retry may run it again. */
const canBeDeleted = ({ state, onceId, afterGroup }: TaskRow): boolean =>
  state === 'done' && onceId === null && !afterGroup;

function ending({ done, failed, rejected }: Tally): Job['status'] {
  if (failed + rejected === 0) return 'completed';
  return done === 0 ? 'failed' : 'completed_with_failures';
}

/** Makes ready the held tasks of each group that has nothing else left to run. */
async function releaseHeld(session: Session, job: Job, groupIds: Set<string>): Promise<void> {
  if (job.tally.held === 0) return;
  const find = (groupId: string, states: string): Promise<Pick<TaskRow, 'id' | 'step'>[]> =>
    session.select(TaskRow, `${inGroup(session)} AND state ${states}`, [groupId], ['id', 'step']);
  const due = async (groupId: string): Promise<{ id: number }[]> => {
    const [busy] = await find(groupId, "IN ('ready', 'running', 'delayed') LIMIT 1");
    const held = busy ? [] : await find(groupId, "= 'held'");
    // Sweeps come last of all: any other task may yet see records.
    const others = held.filter(({ step }) => step !== SWEEP_STEP);
    return others.length > 0 ? others : held;
  };
  const tasks = (await Promise.all([...groupIds].map(due))).flat();
  await setTasks(session, tasks, { state: 'ready' });
  job.tally.held -= tasks.length;
}

/** Stores the results of one job's tasks, under its connection's lock. */
export async function commitJob(
  session: Session,
  setup: Setup,
  job: Job,
  results: Result[],
): Promise<{ changedRecords: number; ended: TaskRow[] }> {
  const now = clock.now();
  const { tally } = job;
  const tasks = results.map((result) => taskAfter(result.claim.task, result, setup, now));
  const ended = tasks.filter(({ state }) => state === 'done' || state === 'failed');
  countOpen(tally, ended, -1);
  tally.done += ended.filter(({ state, step }) => state === 'done' && isConnectorStep(step)).length;
  tally.failed += ended.filter(({ state }) => state === 'failed').length;

  const outputs = results.flatMap(({ claim: { task }, outcome }) =>
    outcome.kind === 'done' ? [{ task, outcome }] : [],
  );
  const kept = tasks.filter((task) => !canBeDeleted(task));
  const [, , movesBreakers, { changed, added }] = await Promise.all([
    session.update(TaskRow, kept, [...CHANGING_COLUMNS]),
    session.delete(TaskRow, idsOf(tasks.filter(canBeDeleted))),
    // Usually nothing failed and no breaker has a count to reset, so no account need be read.
    outputs.length < results.length || hasFailingAccount(session, job.connectionId),
    storeOutputs(session, setup, job, outputs),
  ]);
  const givenUp = movesBreakers ? await commitBreakers(session, job, results) : [];
  const held = added.filter(({ state }) => state === 'held');
  await releaseHeld(session, job, new Set([...ended, ...givenUp, ...held].map((it) => it.groupId)));

  for (const { outcome } of results) {
    if ('heldDeletions' in outcome)
      tally.heldDeletions = (tally.heldDeletions ?? 0) + outcome.heldDeletions;
    if (outcome.kind !== 'wait' || outcome.scope !== 'job' || outcome.until <= job.waitUntil)
      continue;
    job.waitUntil = Math.ceil(outcome.until);
    job.waitReason = outcome.reason;
  }

  const { status } = job;
  job.startedAt ??= now;
  if (status === 'queued') job.status = 'running';
  if (tally.open === 0 && job.finishedAt === null) finish(job, ending(tally));
  await (job.status === status
    ? saveJob(session, job)
    : saveAndAnnounce(session, job, setup.connection));
  return { changedRecords: changed, ended: ended.filter(({ step }) => isConnectorStep(step)) };
}
