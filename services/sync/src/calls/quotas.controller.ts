import { Limiter } from '@catraca/limiter';
import { Allow, Database, message, Problem, Replies } from '@catraca/platform';
import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { z } from 'zod';
import { Setups } from '../connections/setups.js';
import { Job } from '../jobs/job.entities.js';
import { BLOCK_WARNING, liftBlock } from './lift-block.js';
import { Quotas, quotaSchema, type QuotaView } from './quotas.js';
import { refuseUnavailable, STATE_LOST } from './wait-reason.js';

const liftSchema = z
  .strictObject({ acceptRisk: z.boolean().optional().describe(`${BLOCK_WARNING}.`) })
  .optional();

@Controller()
export class QuotasController {
  constructor(
    private readonly quotas: Quotas,
    private readonly limiter: Limiter,
    private readonly database: Database,
    private readonly setups: Setups,
  ) {}

  @Get('connections/:name/quota')
  @Allow('staff', 'viewer')
  @Replies(200, "Read a connection's use of its limits", quotaSchema)
  get(@Param('name') name: string): Promise<QuotaView> {
    return this.quotas.of(name);
  }

  @Post('connections/:name/quota/lift-block')
  @Allow('admin')
  @Replies(200, "End a provider's block on the connection's credential", quotaSchema)
  async liftBlock(
    @Param('name') name: string,
    @Body({ schema: liftSchema }) body: z.infer<typeof liftSchema>,
  ): Promise<QuotaView> {
    const setup = await this.database.read((session) => this.setups.named(session, name));
    if (!body?.acceptRisk) {
      const said = message('risk_not_accepted', `${BLOCK_WARNING}, with {"acceptRisk": true}.`);
      throw new Problem(409, 'risk_not_accepted', said);
    }
    await liftBlock(this.database, this.limiter, setup);
    return this.quotas.of(name);
  }

  @Post('quotas/lift')
  @Allow('admin')
  @Replies(204, "End the wait that follows a loss of Redis's data, at the risk of passing a quota")
  async lift(): Promise<void> {
    await this.limiter.liftLossWait().catch(refuseUnavailable);
    await this.database.transaction(({ manager }) =>
      manager.update(Job, { waitReason: STATE_LOST }, { waitUntil: 0, version: () => 'version' }),
    );
  }
}
