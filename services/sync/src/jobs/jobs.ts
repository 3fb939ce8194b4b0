import { Database, notFound, refuseOtherConnection, type Session } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { lockConnection } from '../connections/find-connection.js';
import { Setups } from '../connections/setups.js';
import { createJob, type JobOrder } from './create-job.js';
import { viewsOf } from './job-views.js';
import { Job } from './job.entities.js';
import type { JobView } from './job.schemas.js';

export async function findJob(session: Session, id: string): Promise<Job> {
  const [job] = await session.findBy(Job, 'id', [id]);
  if (!job) throw notFound('job');
  return job;
}

/** What the API and connectors can both do with a job. */
@Injectable()
export class Jobs {
  constructor(
    private readonly database: Database,
    private readonly setups: Setups,
  ) {}

  /** The caller writes the entry in the audit trail. */
  async start(session: Session, connection: string, order: JobOrder): Promise<Job> {
    refuseOtherConnection(order, connection);
    const setup = await this.setups.one(session, await lockConnection(session, connection));
    return createJob(session, setup, order);
  }

  status(id: string): Promise<JobView> {
    return this.database.read(async (session) => {
      const [view] = await viewsOf(session, this.setups, [await findJob(session, id)]);
      if (!view) throw notFound('job');
      return view;
    });
  }
}
