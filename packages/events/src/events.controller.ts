import {
  Allow,
  Caller,
  isoTime,
  listRows,
  message,
  notFound,
  pageQuerySchema,
  pageSchema,
  Replies,
  timeField,
  type Credential,
  type Page,
  type PageQuery,
} from '@catraca/platform';
import {
  Controller,
  Delete,
  Get,
  Module,
  Param,
  Post,
  Query,
  type DynamicModule,
} from '@nestjs/common';
import { z } from 'zod';
import { publishAudit } from './audit.js';
import { EventFlow } from './event-flow.js';
import { renewGeneration } from './kafka/positions.js';
import { unpark } from './outbox/backlog.js';
import { DeadLetter } from './tables.js';

const deadLetterSchema = z
  .object({
    id: z.string(),
    topic: z.string(),
    key: z.string(),
    payload: z.string(),
    cause: z.string(),
    failedAt: timeField,
  })
  .meta({ id: 'DeadLetter' });

const replaySchema = z.object({ replayed: z.int(), failed: z.int(), unparked: z.int() });

/** Each service answers for itself, so an ingress can route on `/events/{service}`. */
@Controller('events/:service')
export class EventsController {
  constructor(private readonly flow: EventFlow) {}

  @Get('dead-letters')
  @Allow('admin')
  @Replies(200, 'List the messages that a service could not apply', pageSchema(deadLetterSchema))
  list(
    @Param('service') service: string,
    @Query({ schema: pageQuerySchema }) query: PageQuery,
  ): Promise<Page<z.infer<typeof deadLetterSchema>>> {
    const { database } = this.flow.inboxOf(service);
    return listRows(database, DeadLetter, query, (it) => ({
      ...it,
      failedAt: isoTime(it.failedAt),
    }));
  }

  @Delete('dead-letters/:id')
  @Allow('admin')
  @Replies(204, 'Discard a dead letter')
  async discard(
    @Param('service') service: string,
    @Param('id') id: string,
    @Caller() caller: Credential,
  ): Promise<void> {
    const { database } = this.flow.inboxOf(service);
    await database.transaction(async (session) => {
      const { affected } = await session.manager.delete(DeadLetter, { id });
      if (affected === 0) throw notFound('dead_letter');
      await publishAudit(session, caller, {
        action: message('dead_letter.discarded', 'Discarded an event that could not be applied'),
        subject: { type: 'dead_letter', id, name: service },
      });
    });
  }

  @Post('replay')
  @Allow('admin')
  @Replies(200, "Try a service's dead letters and parked events again", replaySchema)
  async replay(@Param('service') service: string): Promise<z.infer<typeof replaySchema>> {
    const inbox = this.flow.inboxOf(service);
    return { ...(await inbox.replayDeadLetters()), unparked: await unpark(inbox.database) };
  }

  @Post('generation')
  @Allow('admin')
  @Replies(204, "Renew a service's generation, so that no mark in Redis hides an event from it")
  async renew(@Param('service') service: string): Promise<void> {
    await this.flow.inboxOf(service).database.transaction(renewGeneration);
  }
}

@Module({ controllers: [EventsController] })
class EventsModule {}

export function eventsModule(flow: EventFlow): DynamicModule {
  return { module: EventsModule, providers: [{ provide: EventFlow, useValue: flow }] };
}
