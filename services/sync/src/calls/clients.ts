import { Limiter } from '@catraca/limiter';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { ChargedClient, type Outside } from './charged-client.js';
import { Quotas } from './quotas.js';
import { Agents } from './send-request.js';
import type { CallTerms } from './take-permit.js';

/** Makes charged clients, which share one limiter and one set of connection pools. */
@Injectable()
export class Clients implements OnApplicationShutdown {
  private readonly outside: Outside;

  constructor(limiter: Limiter, quotas: Quotas) {
    this.outside = {
      limiter,
      agents: new Agents(),
      detours: new LRUCache({ max: 10_000 }),
      onPermit: ({ profile }, waitedMs) =>
        quotas.waits.observe({ connector: profile.connector.name }, waitedMs / 1000),
    };
  }

  /** The caller must end with the client's `freeSlot`. */
  open(terms: CallTerms): ChargedClient {
    return new ChargedClient(this.outside, terms);
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.outside.limiter.close(), this.outside.agents.destroy()]);
  }
}
