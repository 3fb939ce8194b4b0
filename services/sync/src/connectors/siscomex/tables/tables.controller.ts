import { Allow, Database, notFound, Replies, TABLE_FORMATS } from '@catraca/platform';
import { Controller, Get, Param, Query, type StreamableFile } from '@nestjs/common';
import { z } from 'zod';
import { findConnection } from '../../../connections/find-connection.js';
import { findJob } from '../../../jobs/jobs.js';
import { StoredData } from './stored-data.js';
import { downloadAs } from './table-formats.js';
import { TABLES } from './tables.js';

const tableSchema = z.enum(Object.keys(TABLES) as [keyof typeof TABLES]);
const querySchema = z.strictObject({ format: z.enum([...TABLE_FORMATS, 'ndjson']).default('csv') });
type TableName = z.infer<typeof tableSchema>;
type TableQuery = z.infer<typeof querySchema>;

@Controller()
export class SiscomexTablesController {
  constructor(private readonly database: Database) {}

  @Get('connections/:name/siscomex/:table')
  @Allow('staff')
  @Replies(200, "Export a Siscomex connection's data as a table")
  ofConnection(
    @Param('name') name: string,
    @Param('table', { schema: tableSchema }) table: TableName,
    @Query({ schema: querySchema }) query: TableQuery,
  ): Promise<StreamableFile> {
    return this.download(name, undefined, table, query);
  }

  @Get('jobs/:id/siscomex/:table')
  @Allow('staff')
  @Replies(200, "Export what is known about a Siscomex job's invoices and DU-Es as a table")
  async ofJob(
    @Param('id') id: string,
    @Param('table', { schema: tableSchema }) table: TableName,
    @Query({ schema: querySchema }) query: TableQuery,
  ): Promise<StreamableFile> {
    const job = await this.database.read((session) => findJob(session, id));
    return this.download(job.connection, job.id, table, query);
  }

  private async download(
    name: string,
    jobId: string | undefined,
    tableName: TableName,
    { format }: TableQuery,
  ): Promise<StreamableFile> {
    const connection = await this.database.read((session) => findConnection(session, name));
    if (connection.connector !== 'siscomex') throw notFound('siscomex_connection');
    const table = TABLES[tableName];
    const rows = table.rows(new StoredData(this.database, connection.id, jobId));
    const { timeZone } = connection.settings as { timeZone: string };
    return downloadAs(format, {
      name: `${connection.name}-${tableName}`,
      header: table.header,
      rows,
      timeZone,
    });
  }
}
