import { readCampusZone } from '@catraca/events';
import {
  Allow,
  Caller,
  Database,
  ndjsonDownload,
  Platform,
  Replies,
  TABLE_FORMATS,
  tableDownload,
  textField,
  type Credential,
} from '@catraca/platform';
import { Controller, Get, Param, Query, type StreamableFile } from '@nestjs/common';
import { z } from 'zod';
import { auditConnection, RECORDS_EXPORTED } from '../connections/audit-connection.js';
import { findConnection, whileConnected } from '../connections/find-connection.js';
import { findJob, Jobs } from '../jobs/jobs.js';
import { ndjsonLines, layoutOf, tableRows } from './formats.js';
import { recordPages, recordsOfJob, recordsWhere, type RecordSource } from './read-records.js';

const exportQuerySchema = z.strictObject({
  format: z.enum(['ndjson', ...TABLE_FORMATS]).default('ndjson'),
  kind: textField(64).optional(),
  account: textField(128).optional(),
});
type ExportQuery = z.infer<typeof exportQuerySchema>;

/** For the audit trail. Not the account, which may be a CPF. */
const detailsOf = ({ format, kind }: ExportQuery): object => ({ format, kind });

@Controller()
export class RecordsController {
  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
    private readonly platform: Platform,
  ) {}

  @Get('jobs/:id/results')
  @Allow('operator')
  @Replies(200, 'Stream the records that a job has stored so far')
  async results(
    @Param('id') id: string,
    @Query({ schema: exportQuerySchema }) query: ExportQuery,
    @Caller() caller: Credential,
  ): Promise<StreamableFile> {
    const { connection } = await this.jobs.status(id);
    const { connectionId } = await this.database.read((session) => findJob(session, id));
    await this.audit(caller, connection, { job: id, ...detailsOf(query) });
    return this.download(id, connectionId, recordsOfJob(id), query);
  }

  @Get('connections/:name/records')
  @Allow('operator')
  @Replies(200, "Stream all of a connection's records")
  async records(
    @Param('name') name: string,
    @Query({ schema: exportQuerySchema }) query: ExportQuery,
    @Caller() caller: Credential,
  ): Promise<StreamableFile> {
    const connection = await this.database.read((session) => findConnection(session, name));
    await this.audit(caller, name, detailsOf(query));
    return this.download(
      connection.name,
      connection.id,
      recordsWhere('connectionId', connection.id),
      query,
    );
  }

  private audit(caller: Credential, connection: string, details: object): Promise<void> {
    return this.database.transaction((session) =>
      auditConnection(session, caller, RECORDS_EXPORTED, connection, details),
    );
  }

  private async download(
    name: string,
    connectionId: string,
    source: RecordSource,
    { format, ...filter }: ExportQuery,
  ): Promise<StreamableFile> {
    const pages = (): ReturnType<typeof recordPages> =>
      whileConnected(this.database, connectionId, recordPages(this.database, source, filter));
    if (format === 'ndjson') return ndjsonDownload(ndjsonLines(pages()));
    const layout = await layoutOf(pages());
    const { timeZone } = await this.database.read((session) =>
      readCampusZone(session, this.platform.settings),
    );
    const rows = tableRows(pages(), layout, format, timeZone);
    return tableDownload(name, format, rows);
  }
}
