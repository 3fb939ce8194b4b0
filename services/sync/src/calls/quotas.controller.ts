import { publishAudit } from '@catraca/events';
import { Limiter, type KeyStatus, type Limit } from '@catraca/limiter';
import {
  Allow,
  Caller,
  Database,
  isoTime,
  message,
  Problem,
  Replies,
  type Credential,
} from '@catraca/platform';
import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { z } from 'zod';
import { auditConnection } from '../connections/audit-connection.js';
import { Setups } from '../connections/setups.js';
import { currentActivity } from '../jobs/activity/record-activity.js';
import { unfinishedJobs } from '../jobs/unfinished.js';
import { BLOCK_WARNING, liftBlock, liftLossWait } from './lift-block.js';
import { presentBudget, quotaSchema, type QuotaView } from './quotas.js';
import { spendersOf } from './usage/spenders.js';
import { UsageRecorder } from './usage/usage-recorder.js';
import { refuseUnavailable, waitReason } from './wait-reason.js';

const liftSchema = z
  .strictObject({ acceptRisk: z.boolean().optional().describe(`${BLOCK_WARNING}.`) })
  .optional();

@Controller()
export class QuotasController {
  constructor(
    private readonly limiter: Limiter,
    private readonly database: Database,
    private readonly setups: Setups,
    private readonly usage: UsageRecorder,
  ) {}

  @Get('connections/:name/quota')
  @Allow('operator', 'viewer')
  @Replies(200, "Read a connection's use of its limits", quotaSchema)
  async get(@Param('name') name: string): Promise<QuotaView> {
    // The page must also show while the database takes no writes.
    await this.usage.save().catch(() => undefined);
    const { setup, jobs, activity, spenders } = await this.database.read(async (session) => {
      const setup = await this.setups.named(session, name);
      const jobs = await unfinishedJobs(session, setup.connection.id);
      const spenders = await spendersOf(session, name);
      return { setup, jobs, spenders, activity: await currentActivity(session, name) };
    });
    const statusOf = (limit: Limit): Promise<KeyStatus> =>
      this.limiter.status(limit, setup.call).catch(refuseUnavailable);
    const shared = await statusOf(setup.budget.shared);
    const sideBudgets: QuotaView['sideBudgets'] = {};
    for (const [side, limit] of setup.budget.sides()) {
      sideBudgets[side] = presentBudget(await statusOf(limit));
    }
    return {
      ...presentBudget(shared),
      queued: jobs.reduce((sum, { tally }) => sum + tally.open, 0),
      waiting: shared.refusal && {
        reason: waitReason(shared.refusal),
        until: isoTime(shared.nextFreeAt),
      },
      calls: activity?.totals.calls ?? 0,
      throttles: activity?.totals.throttles ?? 0,
      sideBudgets,
      spenders,
    };
  }

  @Post('connections/:name/quota/lift-block')
  @Allow('admin')
  @Replies(200, "End a provider's block on the connection's credential", quotaSchema)
  async liftBlock(
    @Param('name') name: string,
    @Body({ schema: liftSchema }) body: z.infer<typeof liftSchema>,
    @Caller() caller: Credential,
  ): Promise<QuotaView> {
    const setup = await this.database.read((session) => this.setups.named(session, name));
    if (!body?.acceptRisk) {
      const said = message('risk_not_accepted', `${BLOCK_WARNING}, with {"acceptRisk": true}.`);
      throw new Problem(409, 'risk_not_accepted', said);
    }
    await liftBlock(this.database, this.limiter, setup);
    const action = message('connection.block_lifted', "Ended a provider's block");
    await this.database.transaction((session) => auditConnection(session, caller, action, name));
    return this.get(name);
  }

  @Post('quotas/lift')
  @Allow('admin')
  @Replies(204, "End the wait that follows a loss of Redis's data, at the risk of passing a quota")
  async lift(@Caller() caller: Credential): Promise<void> {
    await liftLossWait(this.database, this.limiter);
    await this.database.transaction(async (session) => {
      await publishAudit(session, caller, {
        action: message('quotas.wait_lifted', 'Ended the wait for quotas whose counts were lost'),
        subject: { type: 'quotas' },
      });
    });
  }
}
