import { Limiter } from '@catraca/limiter';
import { Allow, Database, Replies } from '@catraca/platform';
import { Controller, Get, Param, Post } from '@nestjs/common';
import { Job } from '../jobs/job.entities.js';
import { Quotas, quotaSchema, type QuotaView } from './quotas.js';
import { STATE_LOST } from './wait-reason.js';

@Controller()
export class QuotasController {
  constructor(
    private readonly quotas: Quotas,
    private readonly limiter: Limiter,
    private readonly database: Database,
  ) {}

  @Get('connections/:name/quota')
  @Allow('staff', 'viewer')
  @Replies(200, "Read a connection's use of its limits", quotaSchema)
  get(@Param('name') name: string): Promise<QuotaView> {
    return this.quotas.of(name);
  }

  @Post('quotas/lift')
  @Replies(204, "End the wait that follows a loss of Redis's data, at the risk of passing a quota")
  async lift(): Promise<void> {
    await this.limiter.liftLossWait();
    await this.database.transaction(({ manager }) =>
      manager.update(Job, { waitReason: STATE_LOST }, { waitUntil: 0, version: () => 'version' }),
    );
  }
}
