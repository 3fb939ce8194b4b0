import {
  Database,
  message,
  notFound,
  refuseOtherConnection,
  type Credential,
  type Session,
} from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { auditConnection } from '../connections/audit-connection.js';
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

  /** Given a `caller`, it goes in the audit trail. A connector's route has its own entry. */
  start(connection: string, order: JobOrder, caller?: Credential): Promise<Job> {
    return this.database.transaction(async (session) => {
      refuseOtherConnection(order, connection);
      const setup = await this.setups.one(session, await lockConnection(session, connection));
      const job = await createJob(session, setup, order);
      const action = message('job.started', 'Started a job');
      if (caller) await auditConnection(session, caller, action, connection, { job: job.id });
      return job;
    });
  }

  status(id: string): Promise<JobView> {
    return this.database.read(async (session) => {
      const [view] = await viewsOf(session, this.setups, [await findJob(session, id)]);
      if (!view) throw notFound('job');
      return view;
    });
  }
}
