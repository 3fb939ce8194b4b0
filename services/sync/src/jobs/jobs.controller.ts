import {
  Allow,
  BodyLimit,
  Caller,
  pageSchema,
  Replies,
  Traced,
  type Credential,
  type Page,
  type PageQuery,
  type Trace,
} from '@catraca/platform';
import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import { z } from 'zod';
import { JobViews } from './job-views.js';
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
import { Jobs } from './jobs.js';

@Controller('jobs')
export class JobsController {
  constructor(
    private readonly jobs: Jobs,
    private readonly views: JobViews,
  ) {}

  @Post()
  @Allow('staff')
  @BodyLimit(8)
  @ApiHeader({ name: 'traceparent', required: false })
  @Replies(202, 'Start a job', z.object({ id: z.string() }))
  async start(
    @Body({ schema: newJobSchema }) { connection, input }: NewJob,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<{ id: string }> {
    const { id } = await this.jobs.start(connection, { input, requester: caller.id, trace });
    return { id };
  }

  @Get()
  @Allow('staff')
  @Replies(200, 'List jobs, newest first', pageSchema(jobSchema))
  list(@Query({ schema: jobQuerySchema }) query: JobQuery): Promise<Page<JobView>> {
    return this.views.list(query);
  }

  @Get(':id/status')
  @Allow('staff')
  @Replies(200, "Read a job's progress, and why it waits", jobSchema)
  status(@Param('id') id: string): Promise<JobView> {
    return this.views.status(id);
  }

  @Get(':id/failures')
  @Allow('staff')
  @Replies(200, "List a job's failed tasks and rejected items", pageSchema(failureSchema))
  failures(
    @Param('id') id: string,
    @Query({ schema: failureQuerySchema }) query: PageQuery,
  ): Promise<Page<Failure>> {
    return this.views.failures(id, query);
  }

  @Post(':id/pause')
  @Allow('staff')
  @Replies(200, 'Pause a job', jobSchema)
  async pause(@Param('id') id: string): Promise<JobView> {
    await this.jobs.pause(id);
    return this.views.status(id);
  }

  @Post(':id/resume')
  @Allow('staff')
  @Replies(200, 'Resume a job, and its connection if that is paused', jobSchema)
  async resume(@Param('id') id: string): Promise<JobView> {
    await this.jobs.resume(id);
    return this.views.status(id);
  }

  @Post(':id/retry')
  @Allow('staff')
  @Replies(200, "Run a job's failed tasks again", jobSchema)
  async retry(@Param('id') id: string): Promise<JobView> {
    await this.jobs.retry(id);
    return this.views.status(id);
  }

  @Post(':id/confirm-deletions')
  @Allow('staff')
  @Replies(200, 'Mark as deleted the many records that a job found gone', jobSchema)
  async confirmDeletions(@Param('id') id: string): Promise<JobView> {
    await this.jobs.confirmDeletions(id);
    return this.views.status(id);
  }

  @Delete(':id')
  @Allow('staff')
  @Replies(200, 'Cancel a job; what it stored is kept', jobSchema)
  async cancel(@Param('id') id: string): Promise<JobView> {
    await this.jobs.cancel(id);
    return this.views.status(id);
  }
}
