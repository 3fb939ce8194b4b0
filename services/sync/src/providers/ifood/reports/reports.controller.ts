import { invalidField } from '@catraca/connector-kit';
import { Allow, Database, parseInput, Replies, tableDownload } from '@catraca/platform';
import { Body, Controller, Get, Param, Post, Query, type StreamableFile } from '@nestjs/common';
import { countAccounts } from '../../../connections/accounts.js';
import { AccountRow } from '../../../connections/connection.entities.js';
import { Profiles } from '../../../connections/profiles.js';
import { today } from '../dates.js';
import { findIfoodConnection } from '../find-connection.js';
import { nameOf } from '../links/shops.js';
import { feedField, inputSchema } from '../settings.js';
import { coverageOf } from './coverage.js';
import { estimate } from './estimate.js';
import { exportRows } from './export.js';
import {
  coverageQuerySchema,
  coverageSchema,
  estimateRequestSchema,
  estimateSchema,
  exportQuerySchema,
  type Coverage,
  type CoverageQuery,
  type Estimate,
  type EstimateRequest,
  type ExportQuery,
} from './report.schemas.js';

@Controller('connections/:name/ifood')
export class IfoodReportsController {
  constructor(
    private readonly database: Database,
    private readonly profiles: Profiles,
  ) {}

  @Get('coverage')
  @Allow('staff')
  @Replies(200, 'Name the shops that are late, failed or must be linked again', coverageSchema)
  coverage(
    @Param('name') name: string,
    @Query({ schema: coverageQuerySchema }) query: CoverageQuery,
  ): Promise<Coverage> {
    return this.database.read(async (session) =>
      coverageOf(session, (await findIfoodConnection(session, name)).id, query),
    );
  }

  @Get('exports/:feed')
  @Allow('staff')
  @Replies(200, 'Stream sales, settlements or anticipations as CSV or XLSX')
  async export(
    @Param('name') name: string,
    @Param('feed') feedName: string,
    @Query({ schema: exportQuerySchema }) query: ExportQuery,
  ): Promise<StreamableFile> {
    const feed = parseInput(feedField, feedName, 'feed');
    const source = await this.database.read(async (session) => {
      const { id, settings } = await findIfoodConnection(session, name);
      const accounts = await session.select(AccountRow, 'WHERE connectionId = ? ORDER BY account', [
        id,
      ]);
      const names = new Map(accounts.map((row) => [row.account, nameOf(row)]));
      const ids = query.shop ? [query.shop] : [...names.keys()];
      return {
        connectionId: id,
        timeZone: settings.timeZone,
        shops: ids.map((it) => ({ id: it, name: names.get(it) ?? null })),
      };
    });
    const rows = exportRows(this.database, source, feed, query);
    return tableDownload(`${name}-${feed}`, query.format, rows);
  }

  @Post('estimate')
  @Allow('staff')
  @Replies(200, 'Estimate the calls and the time that a job would take', estimateSchema)
  estimate(
    @Param('name') name: string,
    @Body({ schema: estimateRequestSchema.prefault({}) }) request: EstimateRequest,
  ): Promise<Estimate> {
    const input = parseInput(inputSchema, request.input, 'input');
    return this.database.read(async (session) => {
      const connection = await findIfoodConnection(session, name);
      const { budget } = await this.profiles.one(session, connection);
      const shops = request.shops ?? (await countAccounts(session, connection.id));
      if (shops === 0) throw invalidField('shops', 'is required until the connection has some');
      const { timeZone, authorization } = connection.settings;
      const isDistributed = authorization === 'distributed';
      const work = { ...request, input, shops, isDistributed, today: today(timeZone) };
      return estimate(work, { data: budget.shared, token: budget.side('token') });
    });
  }
}
