import type { Session } from '@catraca/platform';
import { accountRowId } from '../connections/accounts.js';
import { AccountRow } from '../connections/connection.entities.js';
import { isConnectorStep, SWEEP_STEP, type Sweep } from './add-tasks.js';
import { TaskRow, type Job } from './job.entities.js';
import { countOpen } from './open-tasks.js';
import { setTasks } from './task-rows.js';

/**
 * Gives failed tasks their attempts back and closes their accounts' breakers. Tasks that came after
 * their groups are held again, so that a summary takes in what the retry brings.
 */
export async function reopenFailedTasks(session: Session, job: Job): Promise<void> {
  const columns = ['id', 'account', 'step', 'groupId', 'afterGroup'] as const;
  const inJob = (state: string): Promise<Pick<TaskRow, (typeof columns)[number]>[]> =>
    session.select(TaskRow, `WHERE jobId = ? AND ${state}`, [job.id], columns);
  const failed = await inJob("state = 'failed'");
  const groupIds = new Set(failed.map(({ groupId }) => groupId));
  const summaries = (await inJob("state = 'done' AND afterGroup = 1")).filter(({ groupId }) =>
    groupIds.has(groupId),
  );

  const busyGroups = new Set(failed.filter((it) => !it.afterGroup).map(({ groupId }) => groupId));
  const waits = (task: (typeof failed)[number]): boolean =>
    task.afterGroup && busyGroups.has(task.groupId);
  const held = [...failed.filter(waits), ...summaries];

  const afresh = {
    attempts: 0,
    throttles: 0,
    cause: null,
    said: null,
    explanation: null,
    isReopened: true,
  };
  const ready = failed.filter((it) => !waits(it));
  await setTasks(session, ready, { state: 'ready', ...afresh });
  await setTasks(session, held, { state: 'held', ...afresh });
  const accounts = new Set(failed.map(({ account }) => accountRowId(job.connectionId, account)));
  const closed = [...accounts].map((id) => ({ id, failures: 0 }));
  await session.update(AccountRow, closed, ['failures']);

  const { tally } = job;
  countOpen(tally, [...failed, ...summaries], 1);
  tally.held += held.length;
  tally.failed = 0;
  tally.heldDeletions = 0;
  tally.done -= summaries.filter(({ step }) => isConnectorStep(step)).length;
}

/** Runs again, now that a person has confirmed, the sweeps that found too many records gone. */
export async function reopenHeldSweeps(session: Session, job: Job): Promise<void> {
  const failed = "WHERE jobId = ? AND state = 'failed' AND step = ?";
  const columns = ['id', 'step', 'params'] as const;
  const sweeps = await session.select(TaskRow, failed, [job.id, SWEEP_STEP], columns);
  const confirmed = sweeps.map(({ id, params }) => ({
    id,
    params: { ...(params as Sweep), isConfirmed: true },
    state: 'ready' as const,
    attempts: 0,
    cause: null,
  }));
  await session.update(TaskRow, confirmed, ['params', 'state', 'attempts', 'cause']);
  countOpen(job.tally, sweeps, 1);
  job.tally.failed -= sweeps.length;
  job.tally.heldDeletions = 0;
}
