import { byId, clock, type Session } from '@catraca/platform';
import { addAccounts } from '../connections/accounts.js';
import { MemoryRow } from '../connections/connection.entities.js';
import type { Profile } from '../connections/profiles.js';
import { addTasks, followUps, PLAN_STEP, type UnsavedTask } from '../jobs/add-tasks.js';
import { TaskRow, type Job, type Tally } from '../jobs/job.entities.js';
import { finish, saveAndAnnounce, saveJob } from '../jobs/save-job.js';
import type { PreparedDone } from '../records/prepare-records.js';
import { storeRecords } from '../records/store-records.js';
import type { Result } from './claim.js';
import { commitBreakers } from './commit-breakers.js';
import { redact } from './redact.js';
import { releaseHeld } from './release-held.js';
import { CHANGING_COLUMNS, taskAfter } from './task-after.js';
import { memoryId } from './task-memory.js';

interface Harvest {
  task: TaskRow;
  outcome: PreparedDone;
}

/** A finished task is kept only if its key must stay taken, or a retry may run it again. */
const isSpent = ({ state, onceId, afterGroup }: TaskRow): boolean =>
  state === 'done' && onceId === null && !afterGroup;

function ending({ done, failed, rejected }: Tally): Job['status'] {
  if (failed + rejected === 0) return 'completed';
  return done === 0 ? 'failed' : 'completed_with_failures';
}

function newTasks({ task, outcome: { next = [], rejected = [] } }: Harvest): UnsavedTask[] {
  const rejections = rejected.flatMap(({ label, cause }) =>
    // The key keeps an item that two pages both hold from being listed twice.
    followUps(task.jobId, task, [{ step: '@rejected', label, key: label }]).map((row) => ({
      ...row,
      state: 'rejected' as const,
      cause: redact(cause, []),
    })),
  );
  return [...followUps(task.jobId, task, next), ...rejections];
}

/** Returns how many records changed, and the tasks that were asked for. */
async function storeHarvests(
  session: Session,
  profile: Profile,
  job: Job,
  harvests: Harvest[],
): Promise<{ changed: number; added: UnsavedTask[] }> {
  const { connectionId, tally } = job;
  const sightings = harvests.flatMap(({ outcome }) => outcome.records);
  const changed = await storeRecords(session, profile, job, sightings);
  const memories = harvests.flatMap(({ task, outcome }) =>
    Object.entries(outcome.remember ?? {}).map(([name, value]) => ({
      id: memoryId(connectionId, task.account, name),
      connectionId,
      value,
    })),
  );
  await session.upsert(MemoryRow, [...byId(memories).values()]);
  await addAccounts(
    session,
    connectionId,
    harvests.flatMap(({ outcome }) => outcome.accounts ?? []),
  );
  const added = harvests.flatMap(newTasks);
  await addTasks(session, job, added);

  for (const { outcome } of harvests) {
    for (const attachment of outcome.attachments ?? []) await attachment.store(session);
    job.stage = outcome.stage ?? job.stage;
    if (outcome.moreTasks !== undefined) tally.expected = tally.total + outcome.moreTasks;
    for (const [name, count] of Object.entries(outcome.counts ?? {})) {
      tally.counts[name] = (tally.counts[name] ?? 0) + count;
    }
  }
  return { changed, added };
}

/** Stores the results of one job's tasks, under its connection's lock. */
export async function commitJob(
  session: Session,
  profile: Profile,
  job: Job,
  results: Result[],
): Promise<{ changedRecords: number; ended: TaskRow[] }> {
  const now = clock.now();
  const { tally } = job;
  const tasks = results.map((result) => taskAfter(result.claim.task, result, profile, now));
  await session.update(
    TaskRow,
    tasks.filter((task) => !isSpent(task)),
    [...CHANGING_COLUMNS],
  );
  await session.delete(
    TaskRow,
    tasks.filter(isSpent).map(({ id }) => id),
  );
  const ended = tasks.filter(({ state }) => state === 'done' || state === 'failed');
  tally.open -= ended.length;
  tally.done += ended.filter(({ state, step }) => state === 'done' && step !== PLAN_STEP).length;
  tally.failed += ended.filter(({ state }) => state === 'failed').length;

  const harvests = results.flatMap(({ claim: { task }, outcome }) =>
    outcome.kind === 'done' ? [{ task, outcome }] : [],
  );
  const { changed, added } = await storeHarvests(session, profile, job, harvests);
  const givenUp = await commitBreakers(session, job, results);
  const held = added.filter(({ state }) => state === 'held');
  await releaseHeld(session, job, new Set([...ended, ...givenUp, ...held].map((it) => it.groupId)));

  for (const { outcome } of results) {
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
    : saveAndAnnounce(session, job, profile.connection));
  return { changedRecords: changed, ended: ended.filter(({ step }) => step !== PLAN_STEP) };
}
