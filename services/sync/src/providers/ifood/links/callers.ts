import { clock, DEFAULT_ACCOUNT, wait, type Reply, type Request } from '@catraca/connector-kit';
import { Limiter, LimiterError, RefusedError, type AcquireOptions } from '@catraca/limiter';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Logins } from '../../../calls/logins.js';
import { Agents, sendRequest, unanswered } from '../../../calls/send-request.js';
import type { Profile } from '../../../connections/profiles.js';
import type { Secrets, Settings } from '../settings.js';
import type { Caller } from '../tokens.js';

type Patience = Pick<AcquireOptions, 'priority' | 'maxWaitMs' | 'signal'>;

/** Calls iFood outside any job, on the budgets and with the logins that jobs use. */
@Injectable()
export class Callers implements OnApplicationShutdown {
  private readonly agents = new Agents();

  constructor(
    private readonly limiter: Limiter,
    private readonly logins: Logins,
  ) {}

  onApplicationShutdown(): Promise<void> {
    return this.agents.destroy();
  }

  for(profile: Profile, patience: Patience): Caller {
    return {
      settings: profile.connection.settings as Settings,
      secrets: profile.unseal().secrets as Secrets,
      login: this.logins.forTask(profile.budget.credentialId),
      http: { request: (request) => this.send(profile, request, patience) },
    };
  }

  private async send(
    { budget, call }: Profile,
    request: Request,
    patience: Patience,
  ): Promise<Reply> {
    try {
      return await this.limiter.schedule(
        budget.limitsFor(DEFAULT_ACCOUNT, request.budget),
        async (permit) => {
          const target = { ...request, url: new URL(request.url) };
          const reply = await sendRequest(this.agents.for(), target, permit.signal, () =>
            permit.arrived(),
          ).catch((error: unknown) => Promise.reject(unanswered(error, permit.signal)));
          await permit.release({ status: reply.status, headers: reply.headers });
          return reply;
        },
        { ...call, ...patience },
      );
    } catch (error) {
      if (error instanceof RefusedError) throw wait(error.refusal.retryAt, 'quota');
      throw error instanceof LimiterError ? wait(clock.now(), 'limiter_unavailable') : error;
    }
  }
}
