import { Allow, Caller, Platform, Replies, type Credential } from '@catraca/platform';
import { Body, Controller, Get, Post } from '@nestjs/common';
import { z } from 'zod';
import { stateSchema, type RetentionState } from './retention-change.js';
import { Retention } from './retention.js';

const confirmationSchema = z
  .strictObject({ code: z.string().max(64) })
  .meta({ id: 'RetentionConfirmation' });

@Controller('retention')
export class RetentionController {
  constructor(
    private readonly platform: Platform,
    private readonly retention: Retention,
  ) {}

  @Get()
  @Allow('admin')
  @Replies(200, 'Read the retention period, and what a shorter one would remove', stateSchema)
  read(): Promise<RetentionState> {
    return this.retention.change.state();
  }

  @Post('confirm')
  @Allow('admin')
  @Replies(
    200,
    'Put the shorter period in force. What it removes cannot be brought back',
    stateSchema,
  )
  async confirm(
    @Body({ schema: confirmationSchema }) { code }: z.infer<typeof confirmationSchema>,
    @Caller() caller: Credential,
  ): Promise<RetentionState> {
    const state = await this.retention.change.confirm(code, caller);
    this.platform.log.info({ days: state.days, credential: caller.id }, 'retention confirmed');
    this.retention.loop.wake();
    return state;
  }
}
