import { inLanguageField } from '@catraca/connector-kit';
import {
  Allow,
  Caller,
  cursorField,
  Database,
  idField,
  notFound,
  pageQuerySchema,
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
import { auditConnection, RECORDS_EXPORTED } from '../../connections/audit-connection.js';
import { Requests } from '../requests.js';
import {
  describeReport,
  filtersOf,
  reportPageSchema,
  reportSchema,
  type ReportView,
} from './descriptions.js';
import { REPORT_CURSOR } from './pages.js';
import { Reports } from './reports.js';

/** Any other parameter is one of the report's own filters. */
export const reportQuerySchema = z.looseObject({
  format: z.enum(['json', 'ndjson', ...TABLE_FORMATS]).default('json'),
  job: idField.optional().describe('For a report that has takesJob.'),
  inLanguage: inLanguageField,
  limit: pageQuerySchema.shape.limit,
  cursor: cursorField(REPORT_CURSOR),
});

function named<T extends { name: string }>(all: T[] | undefined, name: string): T {
  const found = all?.find((it) => it.name === name);
  if (!found) throw notFound('report');
  return found;
}

@Controller('connections/:name/reports')
export class ReportsController {
  constructor(
    private readonly requests: Requests,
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
    reportPageSchema,
  )
  async read(
    @Param('name') name: string,
    @Param('report') reportName: string,
    @Query({ schema: reportQuerySchema }) query: z.infer<typeof reportQuerySchema>,
    @Caller() caller: Credential,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string | StreamableFile> {
    const { format, job, inLanguage: language, limit, cursor, ...given } = query;
    const setup = await this.requests.setup(name);
    const report = named(setup.connector.reports, reportName);
    const asked = { filters: parseQuery(filtersOf(report), given), job, language };
    if (format !== 'json') {
      await this.audit(caller, name, { report: reportName, job, format });
      return this.reports.download(setup, report, { ...asked, format });
    }
    const page = await this.reports.page(setup, report, { ...asked, limit, cursor });
    void reply.type('application/json');
    return page;
  }

  @Get(':report/files/:file')
  @Allow('operator')
  @Replies(200, "Stream a file that a report links to; the parameters are the link's filters")
  async file(
    @Param('name') name: string,
    @Param('report') reportName: string,
    @Param('file') fileName: string,
    @Query({ schema: z.looseObject({}) }) query: object,
    @Caller() caller: Credential,
  ): Promise<StreamableFile> {
    const setup = await this.requests.setup(name);
    const file = named(named(setup.connector.reports, reportName).files, fileName);
    const filters = parseQuery(filtersOf(file), query);
    await this.audit(caller, name, { report: reportName, file: fileName });
    return this.reports.file(setup, file, filters);
  }

  private audit(caller: Credential, connection: string, details: object): Promise<void> {
    return this.database.transaction((session) =>
      auditConnection(session, caller, RECORDS_EXPORTED, connection, details),
    );
  }
}
