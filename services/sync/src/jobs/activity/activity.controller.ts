import { publish } from '@catraca/events';
import {
  Allow,
  Database,
  pageById,
  pageQuerySchema,
  Replies,
  toPage,
  type PageQuery,
} from '@catraca/platform';
import { Controller, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import { activityEvent, HourlyActivity } from './record-activity.js';

const replySchema = z.object({ hours: z.int(), nextCursor: z.string().nullable() });

@Controller('jobs/republish')
export class ActivityController {
  constructor(private readonly database: Database) {}

  @Post()
  @Allow('admin')
  @Replies(200, 'Publish a page of the hours of work again, for a rebuild', replySchema)
  republish(
    @Query({ schema: pageQuerySchema }) query: PageQuery,
  ): Promise<z.infer<typeof replySchema>> {
    return this.database.transaction(async (session) => {
      const rows = await session.manager.find(HourlyActivity, pageById<HourlyActivity>(query));
      const { items, nextCursor } = toPage(rows, query, activityEvent);
      await publish(session, items);
      return { hours: items.length, nextCursor };
    });
  }
}
