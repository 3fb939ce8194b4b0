import { clock, type Session } from '@catraca/platform';
import type { Setup } from '../connections/setups.js';
import { addFirstTasks, NO_TASKS } from './create-job.js';
import { TaskRow, type Job } from './job.entities.js';

/**
 * Replaces a job's tasks with its first ones, under the connection's lock. What it stored is kept, and
 * replies that are on their way find no task to commit to. The caller saves the job.
 */
export async function restartJob(session: Session, setup: Setup, job: Job): Promise<void> {
  await session.run(`DELETE FROM ${session.table(TaskRow)} WHERE jobId = ?`, [job.id]);
  job.tally = { ...job.tally, ...NO_TASKS, counts: {} };
  job.startedAt = Math.max(clock.now(), setup.connection.sourceChangedAt);
  await addFirstTasks(session, setup, job);
}
