import { clock, type Session } from '@catraca/platform';
import { Connection } from '../connections/connection.entities.js';
import { Job, TaskRow } from '../jobs/job.entities.js';
import { inJob } from '../jobs/task-rows.js';

/** Jobs with fewer tasks to run than this could seldom use the larger part. */
const MANY_TASKS = 10;
const PERCENT_FOR_FEW = 10;
const PERCENT_FOR_MANY = 20;
const MOST_JOBS = 20;

/** The reasons for a wait that live calls can cause. */
const CROWDED_OUT = ['quota', 'throttled', 'provider_block'];

async function countWanting(session: Session, jobId: string): Promise<number> {
  const some = (state: string): Promise<Pick<TaskRow, 'cause'>[]> =>
    session.select(
      TaskRow,
      `${inJob(session)} AND state = ? LIMIT ${MANY_TASKS}`,
      [jobId, state],
      ['cause'],
    );
  const [ready, running, delayed] = await Promise.all([
    some('ready'),
    some('running'),
    some('delayed'),
  ]);
  const parked = delayed.filter(({ cause }) => CROWDED_OUT.includes(cause ?? ''));
  return ready.length + running.length + parked.length;
}

/** How much of a credential's budget live calls must leave: none, unless a job wants permits now. */
export async function percentKeptForJobs(session: Session, credentialId: string): Promise<number> {
  const sharers = `SELECT id FROM ${session.table(Connection)} WHERE credentialId = ? AND pausedBecause IS NULL`;
  const jobs = await session.select(
    Job,
    `WHERE status IN ('queued', 'running') AND connectionId IN (${sharers})
     AND (waitUntil <= ? OR waitReason IN (?, ?, ?)) LIMIT ${MOST_JOBS}`,
    [credentialId, clock.now(), ...CROWDED_OUT],
    ['id'],
  );
  const counts = await Promise.all(jobs.map(({ id }) => countWanting(session, id)));
  const tasks = counts.reduce((sum, count) => sum + count, 0);
  if (tasks === 0) return 0;
  return tasks < MANY_TASKS ? PERCENT_FOR_FEW : PERCENT_FOR_MANY;
}
