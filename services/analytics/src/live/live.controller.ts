import {
  Allow,
  Caller,
  Events,
  Replies,
  type Credential,
  type EventStream,
} from '@catraca/platform';
import { Controller, Get } from '@nestjs/common';
import { ApiProduces } from '@nestjs/swagger';
import { LiveFeed } from './live-feed.js';

@Controller('analytics/live')
export class LiveController {
  constructor(private readonly feed: LiveFeed) {}

  @Get()
  @Allow('staff', 'viewer')
  @ApiProduces('text/event-stream')
  @Replies(200, 'Follow every room, as server-sent events: a snapshot, then changes')
  watch(@Caller() caller: Credential, @Events() stream: EventStream): void {
    this.feed.watch(caller.id, stream);
  }
}
