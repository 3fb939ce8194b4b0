import {
  Allow,
  Caller,
  complaint,
  connectionFilter,
  Database,
  DAY_MS,
  idField,
  isoTime,
  listRows,
  pageQuerySchema,
  pageSchema,
  Replies,
  timeField,
  type Credential,
  type Page,
} from '@catraca/platform';
import { Controller, Get, Query } from '@nestjs/common';
import { Between } from 'typeorm';
import { z } from 'zod';
import { SyncHour } from '../facts/entities.js';

const bound = z.union(
  [z.iso.date(), z.iso.datetime({ offset: true })],
  complaint('not_an_iso_time', 'must be an ISO 8601 date or time'),
);
const querySchema = pageQuerySchema.extend({
  connection: idField.optional(),
  from: bound.optional().describe('A date is a day in UTC. Both ends are included.'),
  to: bound.optional(),
});

const hourSchema = z
  .object({
    connection: z.string(),
    hour: timeField,
    calls: z.int(),
    throttles: z.int(),
    tasks: z.int(),
    failures: z.int(),
    records: z.int().describe('New or changed.'),
    peakQuotaRatio: z.number(),
  })
  .meta({ id: 'SyncHour' });
type HourView = z.infer<typeof hourSchema>;

const present = ({ id, version, ...it }: SyncHour): HourView => ({ ...it, hour: isoTime(it.hour) });

const endOf = (to: string): number => Date.parse(to) + (to.includes('T') ? 0 : DAY_MS - 1);

@Controller('analytics/sync')
export class SyncActivityController {
  constructor(private readonly database: Database) {}

  @Get()
  @Allow('operator', 'viewer')
  @Replies(200, 'List what each connection did in each hour, oldest first', pageSchema(hourSchema))
  list(
    @Query({ schema: querySchema }) { connection, from, to, ...page }: z.infer<typeof querySchema>,
    @Caller() caller: Credential,
  ): Promise<Page<HourView>> {
    const hour = Between(from ? Date.parse(from) : 0, to ? endOf(to) : Number.MAX_SAFE_INTEGER);
    const query = { ...page, hour, ...connectionFilter(caller, connection) };
    return listRows(this.database, SyncHour, query, present);
  }
}
