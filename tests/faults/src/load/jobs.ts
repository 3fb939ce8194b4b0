import { UNFINISHED } from '../checks/tools.js';
import { pause } from '../clock.js';
import type { Quota } from '../history.js';
import type { Client } from './client.js';
import type { Provider, Source } from './provider.js';

const POLL_MS = 1000;

export interface NewConnection {
  name: string;
  quota: Quota;
  accounts: string[];
  source: Source;
  paging?: object;
}

/** Connects the product to the provider, and runs jobs. */
export class Jobs {
  constructor(
    private readonly client: Client,
    private readonly provider: Provider,
  ) {}

  async connect({ name, quota, accounts, source, paging }: NewConnection): Promise<void> {
    const { credential, limit, windowMs, isCalendar, concurrency } = quota;
    this.provider.sources.set(name, source);
    await this.client.call('sync', '/connections', {
      name,
      connector: 'http',
      settings: { url: `${this.provider.url}/${name}/{account}`, items: 'items', paging },
      secrets: { token: credential },
      accounts: accounts.map((id) => ({ id })),
      limits: [
        isCalendar
          ? { kind: 'calendar', limit, period: 'minute' }
          : { kind: 'rolling', limit, window: `${windowMs / 1000}s` },
        { kind: 'concurrency', limit: concurrency },
      ],
      timeoutMs: 3000,
      retry: { attempts: 10, baseMs: 200, maxMs: 2000 },
    });
  }

  /** Starts `count` jobs, and returns their ids once they have ended or `stopping` aborts. */
  async run(connection: string, count = 1, stopping?: AbortSignal): Promise<string[]> {
    const { client } = this;
    const ids: string[] = [];
    for (let started = 0; started < count; started += 1) {
      const job = await client.call<{ id: string }>('sync', '/jobs', { connection });
      if (job) ids.push(job.id);
    }
    do await pause(POLL_MS);
    while (!client.hasGivenUp && !stopping?.aborted && (await this.isAnyRunning(ids)));
    return ids;
  }

  private async isAnyRunning(ids: string[]): Promise<boolean> {
    for (const id of ids) {
      const job = await this.client.call<{ status: string }>('sync', `/jobs/${id}/status`);
      if (UNFINISHED.includes(job?.status ?? '')) return true;
    }
    return false;
  }
}
