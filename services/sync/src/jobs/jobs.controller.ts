import {
  Allow,
  BodyLimit,
  Caller,
  connectionFilter,
  Database,
  message,
  notFound,
  pageSchema,
  Problem,
  Replies,
  toPage,
  Traced,
  type Credential,
  type Message,
  type Page,
  type PageQuery,
  type Session,
  type Trace,
} from '@catraca/platform';
import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import { LessThan } from 'typeorm';
import { z } from 'zod';
import { auditConnection } from '../connections/audit-connection.js';
import { lockConnectionById, type LiveConnection } from '../connections/find-connection.js';
import { Setups } from '../connections/setups.js';
import { restartJob } from './create-job.js';
import { failuresOf } from './failures.js';
import { viewsOf } from './job-views.js';
import { Job, JobInput, WORK_CHANNEL } from './job.entities.js';
import {
  failureQuerySchema,
  failureSchema,
  jobQuerySchema,
  jobSchema,
  newJobSchema,
  type Failure,
  type JobQuery,
  type JobView,
  type NewJob,
} from './job.schemas.js';
import { findJob, Jobs } from './jobs.js';
import { reopenFailedTasks, reopenHeldSweeps } from './reopen.js';
import { finish, saveAndAnnounce } from './save-job.js';
import { wakeJobs } from './unfinished.js';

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

@Controller('jobs')
export class JobsController {
  constructor(
    private readonly jobs: Jobs,
    private readonly database: Database,
    private readonly setups: Setups,
  ) {}

  @Post()
  @Allow('operator')
  @BodyLimit(8)
  @ApiHeader({ name: 'traceparent', required: false })
  @Replies(202, 'Start a job', z.object({ id: z.string() }))
  start(
    @Body({ schema: newJobSchema }) { connection, input }: NewJob,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<{ id: string }> {
    const order = { input, requester: caller.id, connections: caller.connections, trace };
    return this.database.transaction(async (session) => {
      const { id } = await this.jobs.start(session, connection, order);
      const action = message('job.started', 'Started a job');
      await auditConnection(session, caller, action, connection, { job: id });
      return { id };
    });
  }

  @Get()
  @Allow('operator')
  @Replies(200, 'List jobs, newest first', pageSchema(jobSchema))
  list(
    @Query({ schema: jobQuerySchema }) query: JobQuery,
    @Caller() caller: Credential,
  ): Promise<Page<JobView>> {
    const { limit, cursor, connection, ...others } = query;
    const filters = { ...others, ...connectionFilter(caller, connection) };
    const where = cursor ? { ...filters, id: LessThan(cursor) } : filters;
    return this.database.read(async (session) => {
      const newestFirst = { where, order: { id: 'DESC' as const }, take: limit + 1 };
      const jobs = await session.manager.find(Job, newestFirst);
      const { items, nextCursor } = toPage(jobs, { limit }, (job) => job);
      return { items: await viewsOf(session, this.setups, items), nextCursor };
    });
  }

  @Get(':id/status')
  @Allow('operator')
  @Replies(200, "Read a job's progress, and why it waits", jobSchema)
  status(@Param('id') id: string): Promise<JobView> {
    return this.jobs.status(id);
  }

  @Get(':id/input')
  @Allow('operator')
  @Replies(200, 'Read all that a job was asked for', z.record(z.string(), z.unknown()))
  async input(@Param('id') id: string): Promise<unknown> {
    const [found] = await this.database.read((session) => session.findBy(JobInput, 'id', [id]));
    if (!found) throw notFound('job');
    return found.input;
  }

  @Get(':id/failures')
  @Allow('operator')
  @Replies(200, "List a job's failed tasks and rejected items", pageSchema(failureSchema))
  failures(
    @Param('id') id: string,
    @Query({ schema: failureQuerySchema }) query: PageQuery,
  ): Promise<Page<Failure>> {
    return this.database.read(async (it) => failuresOf(it, await findJob(it, id), query));
  }

  /** As with `cancel`, calls in flight finish and what they fetched is stored. */
  @Post(':id/pause')
  @Allow('operator')
  @Replies(200, 'Pause a job', jobSchema)
  pause(@Param('id') id: string, @Caller() caller: Credential): Promise<JobView> {
    const action = message('job.paused', 'Paused a job');
    return this.change({ id, caller, action }, (job) => {
      refuseFinished(job);
      job.status = 'paused';
    });
  }

  @Post(':id/resume')
  @Allow('operator')
  @Replies(200, 'Resume a job, and its connection if that is paused', jobSchema)
  resume(@Param('id') id: string, @Caller() caller: Credential): Promise<JobView> {
    const resume = (job: Job): void => {
      refuseFinished(job);
      job.status = job.startedAt === null ? 'queued' : 'running';
    };
    const action = message('job.resumed', 'Resumed a job');
    return this.change({ id, caller, action }, resume, wakeJobs);
  }

  /** Runs again only what failed; or all, if the connection now reads another source. */
  @Post(':id/retry')
  @Allow('operator')
  @Replies(200, "Run a job's failed tasks again", jobSchema)
  retry(@Param('id') id: string, @Caller() caller: Credential): Promise<JobView> {
    const action = message('job.retried', "Ran a job's failed tasks again");
    return this.change({ id, caller, action }, async (job, session, connection) => {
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
  @Post(':id/confirm-deletions')
  @Allow('operator')
  @Replies(200, 'Mark as deleted the many records that a job found gone', jobSchema)
  confirmDeletions(@Param('id') id: string, @Caller() caller: Credential): Promise<JobView> {
    const action = message('job.deletions_confirmed', 'Confirmed that many records are gone');
    return this.change({ id, caller, action }, async (job, session) => {
      reopen(job);
      if (!job.tally.heldDeletions) {
        throw new Problem(409, 'nothing_to_confirm', 'The job has no deletions that wait.');
      }
      await reopenHeldSweeps(session, job);
    });
  }

  @Delete(':id')
  @Allow('operator')
  @Replies(200, 'Cancel a job; what it stored is kept', jobSchema)
  cancel(@Param('id') id: string, @Caller() caller: Credential): Promise<JobView> {
    const action = message('job.cancelled', 'Cancelled a job');
    return this.change({ id, caller, action }, (job) => {
      if (job.status === 'cancelled') return;
      refuseFinished(job);
      finish(job, 'cancelled');
    });
  }

  private async change(
    { id, caller, action }: { id: string; caller: Credential; action: Message },
    apply: (job: Job, session: Session, connection: LiveConnection) => void | Promise<void>,
    prepare?: (session: Session, connection: LiveConnection) => Promise<void>,
  ): Promise<JobView> {
    await this.database.transaction(async (session) => {
      const { connectionId } = await findJob(session, id);
      const connection = await lockConnectionById(session, connectionId);
      await prepare?.(session, connection);
      const job = await findJob(session, id);
      await apply(job, session, connection);
      await saveAndAnnounce(session, job, connection);
      await auditConnection(session, caller, action, job.connection, { job: id });
      session.notifications.add(WORK_CHANNEL);
    });
    return this.jobs.status(id);
  }
}
