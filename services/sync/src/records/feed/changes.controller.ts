import {
  Allow,
  Caller,
  cursorField,
  Database,
  pageQuerySchema,
  pageSchema,
  Replies,
  textField,
  timeField,
  type Credential,
} from '@catraca/platform';
import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { auditConnection, RECORDS_EXPORTED } from '../../connections/audit-connection.js';
import { findConnection } from '../../connections/find-connection.js';
import { recordJson } from '../formats.js';
import type { RecordRow } from '../record.entities.js';
import { CURSOR } from './cursor.js';
import { latestRecords, PLACE } from './latest-records.js';
import { readChanges } from './read-changes.js';

const recordSchema = z
  .object({
    id: z.string().describe('Stays the same until the record is removed.'),
    kind: z.string(),
    account: z.string(),
    key: z.string(),
    version: z.int(),
    data: z.unknown(),
    updatedAt: timeField,
    deletedAt: timeField.nullable(),
  })
  .meta({ id: 'SyncedRecord' });

const changesSchema = z
  .object({
    items: z.array(recordSchema),
    removed: z
      .array(recordSchema.pick({ id: true, kind: true }))
      .describe('Erased, or past their retention. Delete your copies.'),
    nextCursor: z.string().describe('Always given, to be kept for next time.'),
    hasMore: z.boolean().describe('Whether to ask again at once.'),
  })
  .meta({ id: 'Changes' });

const querySchema = pageQuerySchema.extend({ cursor: cursorField(CURSOR) });

const latestQuerySchema = pageQuerySchema.extend({
  cursor: cursorField(PLACE),
  kind: textField(64).optional(),
  account: textField(128).optional(),
  search: textField(200)
    .optional()
    .describe('Words that must all be in it, in any case or accents.'),
});

/** Written by hand, so that numbers keep every digit. */
function pageJson(reply: FastifyReply, records: RecordRow[], rest: object): string {
  const items = records.map((row) => recordJson(row, { id: row.id }));
  void reply.type('application/json');
  return `{"items":[${items.join()}],${JSON.stringify(rest).slice(1)}`;
}

@Controller('connections/:name')
export class ChangesController {
  constructor(private readonly database: Database) {}

  @Get('changes')
  @Allow('operator')
  @Replies(200, 'Read the records that changed after a cursor, in that order', changesSchema)
  async read(
    @Param('name') name: string,
    @Query({ schema: querySchema }) query: z.infer<typeof querySchema>,
    @Caller() caller: Credential,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    const { records, ...rest } = await this.database.read(async (session) =>
      readChanges(session, (await findConnection(session, name)).id, query),
    );
    // A reader's start stands for all its pages.
    if (!query.cursor) {
      await this.database.transaction((session) =>
        auditConnection(session, caller, RECORDS_EXPORTED, name, { format: 'changes' }),
      );
    }
    return pageJson(reply, records, rest);
  }

  @Get('records/latest')
  @Allow('operator')
  @Replies(
    200,
    'List records from the last change back; a short or empty page may still have a next',
    pageSchema(recordSchema),
  )
  async latest(
    @Param('name') name: string,
    @Query({ schema: latestQuerySchema }) query: z.infer<typeof latestQuerySchema>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    const { id } = await this.database.read((session) => findConnection(session, name));
    const { items, nextCursor } = await latestRecords(this.database, id, query);
    return pageJson(reply, items, { nextCursor });
  }
}
