import {
  Allow,
  complaint,
  Database,
  DAY_MS,
  idField,
  isoTime,
  pageById,
  pageQuerySchema,
  pageSchema,
  Replies,
  timeField,
  toPage,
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

const endOf = (to: string): number => Date.parse(to) + (to.includes('T') ? 0 : DAY_MS - 1);

@Controller('analytics/sync')
export class SyncActivityController {
  constructor(private readonly database: Database) {}

  @Get()
  @Allow('staff', 'viewer')
  @Replies(200, 'List what each connection did in each hour, oldest first', pageSchema(hourSchema))
  async list(
    @Query({ schema: querySchema }) { connection, from, to, ...page }: z.infer<typeof querySchema>,
  ): Promise<Page<z.infer<typeof hourSchema>>> {
    const hour = Between(from ? Date.parse(from) : 0, to ? endOf(to) : Number.MAX_SAFE_INTEGER);
    const options = pageById<SyncHour>(page, connection ? { connection, hour } : { hour });
    const rows = await this.database.read(({ manager }) => manager.find(SyncHour, options));
    return toPage(rows, page, ({ id, version, ...row }) => ({ ...row, hour: isoTime(row.hour) }));
  }
}
