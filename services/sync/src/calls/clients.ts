import { Limiter } from '@catraca/limiter';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { ChargedClient, type SharedByClients } from './charged-client.js';
import { Quotas } from './quotas.js';
import { Agents } from './send-request.js';
import type { CallTerms } from './take-permit.js';

/** Makes charged clients, which share one limiter and one set of connection pools. */
@Injectable()
export class Clients implements OnApplicationShutdown {
  private readonly shared: SharedByClients;

  constructor(limiter: Limiter, quotas: Quotas) {
    this.shared = {
      limiter,
      agents: new Agents(),
      redirected: new LRUCache({ max: 10_000 }),
      onPermit: ({ profile }, waitedMs) =>
        quotas.waits.observe({ connector: profile.connector.name }, waitedMs / 1000),
    };
  }

  /** The caller must end with the client's `freeSlot`. */
  open(terms: CallTerms): ChargedClient {
    return new ChargedClient(this.shared, terms);
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.shared.limiter.close(), this.shared.agents.destroy()]);
  }
}
