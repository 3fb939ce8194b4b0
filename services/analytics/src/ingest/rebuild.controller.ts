import { Allow, Database, Replies } from '@catraca/platform';
import { Controller, Get, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import { Refusal, RoomVersion, SyncHour, Visit } from '../facts/entities.js';
import { emptyTables } from './empty-tables.js';

const resetQuerySchema = z.strictObject({ cursor: z.coerce.number().int().min(0).default(0) });
const resetSchema = z.object({ nextCursor: z.string().nullable() });
const countsSchema = z.object({
  rooms: z.int().describe('Every version of each.'),
  visits: z.int(),
  refusals: z.int(),
  hours: z.int(),
});

/** Analytics' side of `catraca events rebuild`. */
@Controller('analytics')
export class RebuildController {
  constructor(private readonly database: Database) {}

  @Post('reset')
  @Allow('admin')
  @Replies(200, 'Drop the rooms and visits, before check-in publishes them again', resetSchema)
  async reset(
    @Query({ schema: resetQuerySchema }) { cursor }: z.infer<typeof resetQuerySchema>,
  ): Promise<z.infer<typeof resetSchema>> {
    return { nextCursor: (await emptyTables(this.database, cursor))?.toString() ?? null };
  }

  @Get('counts')
  @Allow('admin')
  @Replies(200, 'Count what analytics holds, to follow a rebuild', countsSchema)
  counts(): Promise<z.infer<typeof countsSchema>> {
    return this.database.read(async ({ manager }) => ({
      rooms: await manager.count(RoomVersion),
      visits: await manager.count(Visit),
      refusals: await manager.count(Refusal),
      hours: await manager.count(SyncHour),
    }));
  }
}
