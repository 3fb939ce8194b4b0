import { Database, notFound, Problem, type Session } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import {
  lockConnection,
  lockConnectionById,
  type LiveConnection,
} from '../connections/find-connection.js';
import { Profiles } from '../connections/profiles.js';
import { createJob, type JobOrder } from './create-job.js';
import { Job, WORK_CHANNEL } from './job.entities.js';
import { reopenFailedTasks } from './reopen.js';
import { finish, saveAndAnnounce } from './save-job.js';
import { wakeJobs } from './unfinished.js';

export async function findJob(session: Session, id: string): Promise<Job> {
  const [job] = await session.findBy(Job, 'id', [id]);
  if (!job) throw notFound('job');
  return job;
}

function refuseFinished(job: Job): void {
  if (job.finishedAt !== null) throw new Problem(409, 'job_finished', `The job is ${job.status}.`);
}

/** Starts and steers jobs. */
@Injectable()
export class Jobs {
  constructor(
    private readonly database: Database,
    private readonly profiles: Profiles,
  ) {}

  start(connection: string, order: JobOrder): Promise<Job> {
    return this.database.transaction(async (session) => {
      const profile = await this.profiles.one(session, await lockConnection(session, connection));
      return createJob(session, profile, order);
    });
  }

  /** Calls in flight end, and what they fetched is stored. So it is with `cancel`. */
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
    return this.change(
      id,
      (job) => {
        refuseFinished(job);
        job.status = job.startedAt === null ? 'queued' : 'running';
      },
      wakeJobs,
    );
  }

  /** Runs again only what failed. */
  retry(id: string): Promise<void> {
    return this.change(id, async (job, session) => {
      if (job.status === 'cancelled') refuseFinished(job);
      if (job.tally.failed === 0) {
        throw new Problem(409, 'nothing_to_retry', 'The job has no failed task.');
      }
      await reopenFailedTasks(session, job);
      if (job.finishedAt === null) return;
      Object.assign(job, { status: 'running', finishedAt: null, pruneAt: null });
    });
  }

  private change(
    id: string,
    apply: (job: Job, session: Session) => void | Promise<void>,
    prepare?: (session: Session, connection: LiveConnection) => Promise<void>,
  ): Promise<void> {
    return this.database.transaction(async (session) => {
      const connection = await lockConnectionById(
        session,
        (await findJob(session, id)).connectionId,
      );
      await prepare?.(session, connection);
      const job = await findJob(session, id);
      await apply(job, session);
      await saveAndAnnounce(session, job, connection);
      session.notifications.add(WORK_CHANNEL);
    });
  }
}
