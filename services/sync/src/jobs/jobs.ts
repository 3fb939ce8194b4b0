import { Database, message, notFound, Problem, type Session } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import {
  lockConnection,
  lockConnectionById,
  type LiveConnection,
} from '../connections/find-connection.js';
import { Setups } from '../connections/setups.js';
import { createJob, type JobOrder } from './create-job.js';
import { Job, WORK_CHANNEL } from './job.entities.js';
import { reopenFailedTasks, reopenHeldSweeps } from './reopen.js';
import { restartJob } from './restart.js';
import { finish, saveAndAnnounce } from './save-job.js';
import { wakeJobs } from './unfinished.js';

export async function findJob(session: Session, id: string): Promise<Job> {
  const [job] = await session.findBy(Job, 'id', [id]);
  if (!job) throw notFound('job');
  return job;
}

function refuseFinished({ finishedAt, status }: Job): void {
  if (finishedAt === null) return;
  const said = message('job_finished', `The job is ${status}.`, { status });
  throw new Problem(409, 'job_finished', said);
}

function reopen(job: Job): void {
  if (job.status === 'cancelled') refuseFinished(job);
  if (job.finishedAt === null) return;
  Object.assign(job, { status: 'running', finishedAt: null, pruneAt: null });
}

/** Starts, pauses, resumes, cancels and retries jobs. */
@Injectable()
export class Jobs {
  constructor(
    private readonly database: Database,
    private readonly setups: Setups,
  ) {}

  start(connection: string, order: JobOrder): Promise<Job> {
    return this.database.transaction(async (session) => {
      const setup = await this.setups.one(session, await lockConnection(session, connection));
      return createJob(session, setup, order);
    });
  }

  /** As with `cancel`, calls in flight finish and what they fetched is stored. */
  pause(id: string): Promise<void> {
    return this.change(id, (job) => {
      refuseFinished(job);
      job.status = 'paused';
    });
  }

  cancel(id: string): Promise<void> {
    return this.change(id, (job) => {
      if (job.status === 'cancelled') return;
      refuseFinished(job);
      finish(job, 'cancelled');
    });
  }

  /** Also ends a pause of the job's connection. */
  resume(id: string): Promise<void> {
    const resume = (job: Job): void => {
      refuseFinished(job);
      job.status = job.startedAt === null ? 'queued' : 'running';
    };
    return this.change(id, resume, wakeJobs);
  }

  /** Runs again only what failed; or all, if the connection now reads another source. */
  retry(id: string): Promise<void> {
    return this.change(id, async (job, session, connection) => {
      reopen(job);
      if (job.tally.failed === 0) {
        throw new Problem(409, 'nothing_to_retry', 'The job has no failed task.');
      }
      const setup = await this.setups.one(session, connection);
      const readOldSource = (job.startedAt ?? Infinity) < connection.sourceChangedAt;
      if (readOldSource) await restartJob(session, setup, job);
      else await reopenFailedTasks(session, job);
    });
  }

  /** Records that a later job has seen meanwhile are spared. */
  confirmDeletions(id: string): Promise<void> {
    return this.change(id, async (job, session) => {
      reopen(job);
      if (!job.tally.heldDeletions) {
        throw new Problem(409, 'nothing_to_confirm', 'The job has no deletions that wait.');
      }
      await reopenHeldSweeps(session, job);
    });
  }

  private change(
    id: string,
    apply: (job: Job, session: Session, connection: LiveConnection) => void | Promise<void>,
    prepare?: (session: Session, connection: LiveConnection) => Promise<void>,
  ): Promise<void> {
    return this.database.transaction(async (session) => {
      const { connectionId } = await findJob(session, id);
      const connection = await lockConnectionById(session, connectionId);
      await prepare?.(session, connection);
      const job = await findJob(session, id);
      await apply(job, session, connection);
      await saveAndAnnounce(session, job, connection);
      session.notifications.add(WORK_CHANNEL);
    });
  }
}
