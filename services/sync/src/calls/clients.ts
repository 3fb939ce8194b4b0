import { Limiter } from '@catraca/limiter';
import { Platform } from '@catraca/platform';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Histogram } from 'prom-client';
import { ChargedClient, type SharedByClients, type Target } from './charged-client.js';
import { Agents } from './send-request.js';
import type { CallTerms } from './take-permit.js';

/** Makes charged clients, which share one limiter and one set of connection pools. */
@Injectable()
export class Clients implements OnApplicationShutdown {
  readonly agents = new Agents();
  private readonly shared: SharedByClients;

  constructor(limiter: Limiter, platform: Platform) {
    const waits = new Histogram({
      name: 'limiter_wait_seconds',
      help: 'Time that a call waited in a worker for its permit.',
      labelNames: ['connector'],
      buckets: [0.005, 0.05, 0.25, 1, 2.5, 5, 15, 60],
      registers: [platform.metrics],
    });
    const redirected = new LRUCache<string, Target>({ max: 10_000 });
    this.shared = { limiter, waits, redirected, agents: this.agents };
  }

  /** The caller must end with the client's `freeSlot`. */
  open(terms: CallTerms): ChargedClient {
    return new ChargedClient(this.shared, terms);
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.shared.limiter.close(), this.shared.agents.destroy()]);
  }
}
