import {
  Allow,
  cursorField,
  Database,
  pageQuerySchema,
  Replies,
  timeField,
} from '@catraca/platform';
import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { findConnection } from '../../connections/find-connection.js';
import { recordJson } from '../formats.js';
import { CURSOR } from './cursor.js';
import { readChanges } from './read-changes.js';

export const recordSchema = z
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

@Controller('connections/:name/changes')
export class ChangesController {
  constructor(private readonly database: Database) {}

  @Get()
  @Allow('operator')
  @Replies(200, 'Read the records that changed after a cursor, in that order', changesSchema)
  async read(
    @Param('name') name: string,
    @Query({ schema: querySchema }) query: z.infer<typeof querySchema>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    const { records, ...rest } = await this.database.read(async (session) =>
      readChanges(session, (await findConnection(session, name)).id, query),
    );
    const items = records.map((row) => recordJson(row, { id: row.id }));
    void reply.type('application/json');
    return `{"items":[${items.join()}],${JSON.stringify(rest).slice(1)}`;
  }
}
