import {
  Allow,
  Caller,
  Database,
  idField,
  notFound,
  pageSchema,
  parseQuery,
  Replies,
  TABLE_FORMATS,
  type Credential,
  type Page,
} from '@catraca/platform';
import { Controller, Get, Param, Query, Res, type StreamableFile } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { auditConnection, RECORDS_EXPORTED } from '../connections/audit-connection.js';
import { failureQuerySchema } from '../jobs/job.schemas.js';
import { Contexts } from './contexts.js';
import { describeReport, filtersOf, reportSchema, type ReportView } from './descriptions.js';
import { Reports } from './reports.js';
import { Requests } from './requests.js';

/** Any other parameter is one of the report's own filters. */
export const reportQuerySchema = z.looseObject({
  format: z.enum(['json', 'ndjson', ...TABLE_FORMATS]).default('json'),
  job: idField.optional().describe('For a report that has takesJob.'),
  ...failureQuerySchema.shape,
});

@Controller('connections/:name/reports')
export class ReportsController {
  constructor(
    private readonly requests: Requests,
    private readonly contexts: Contexts,
    private readonly reports: Reports,
    private readonly database: Database,
  ) {}

  @Get()
  @Allow('operator')
  @Replies(200, "List a connection's reports, the main one first", pageSchema(reportSchema))
  async list(@Param('name') name: string): Promise<Page<ReportView>> {
    const { reports = [] } = (await this.requests.setup(name)).connector;
    return { items: reports.map(describeReport), nextCursor: null };
  }

  @Get(':report')
  @Allow('operator')
  @Replies(
    200,
    'Read a page of a report, or export all of it; other parameters are its filters',
    pageSchema(z.record(z.string(), z.unknown())),
  )
  async read(
    @Param('name') name: string,
    @Param('report') reportName: string,
    @Query({ schema: reportQuerySchema }) query: z.infer<typeof reportQuerySchema>,
    @Caller() caller: Credential,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string | StreamableFile> {
    const { format, job, limit, cursor, ...given } = query;
    const setup = await this.requests.setup(name);
    const report = setup.connector.reports?.find((it) => it.name === reportName);
    if (!report) throw notFound('report');
    const filters = parseQuery(filtersOf(report), given);
    const context = { ...this.contexts.forReading(setup), job };
    if (job && !(await context.stored.job(job))) throw notFound('job');

    if (format !== 'json') {
      const details = { report: reportName, job, format };
      await this.database.transaction((session) =>
        auditConnection(session, caller, RECORDS_EXPORTED, name, details),
      );
      return this.reports.download(report, context, filters, format);
    }
    const page = await this.reports.page(report, context, filters, { limit, cursor });
    void reply.type('application/json');
    return page;
  }
}
