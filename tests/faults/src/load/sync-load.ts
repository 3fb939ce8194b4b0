import { pause } from '../clock.js';
import type { SyncedConnection, Quota } from '../history.js';
import { Random } from '../random.js';
import type { Client } from './client.js';
import { ACCOUNTS, recordsOf } from './provider.js';

/** A worker sleeps through a wait as short as the first window. For the second, its task is put off. */
export const QUOTAS: Quota[] = [
  { credential: 'dummy-brisk', limit: 6, windowMs: 2000, concurrency: 3 },
  { credential: 'dummy-slow', limit: 6, windowMs: 4000, concurrency: 4 },
];

const POLL_MS = 500;
export const UNFINISHED = ['queued', 'running', 'waiting'];

/** Keeps each credential busy, with one new connection after another that all share its quota. */
export class SyncLoad {
  readonly connections: SyncedConnection[] = [];

  constructor(
    private readonly client: Client,
    private readonly providerUrl: string,
    private readonly seed: number,
  ) {}

  async run(stopping: AbortSignal): Promise<void> {
    await Promise.all(
      QUOTAS.map(async (quota) => {
        const random = new Random(this.seed, quota.credential);
        while (!stopping.aborted) await this.syncNewConnection(quota, random.chance(0.25) ? 2 : 1);
      }),
    );
  }

  /** Two jobs at once race to store the same records. */
  private async syncNewConnection(quota: Quota, jobs: number): Promise<void> {
    const { client } = this;
    const connection = `feed-${this.connections.length}`;
    const synced: SyncedConnection = { connection, jobIds: [], records: recordsOf(connection) };
    this.connections.push(synced);
    await client.call('sync', '/connections', this.describe(connection, quota));
    for (let count = 0; count < jobs; count += 1) {
      const job = await client.call<{ id: string }>('sync', '/jobs', { connection });
      if (job) synced.jobIds.push(job.id);
    }
    do await pause(POLL_MS);
    while (!client.hasGivenUp && (await this.isRunning(synced)));
  }

  private async isRunning({ jobIds }: SyncedConnection): Promise<boolean> {
    for (const id of jobIds) {
      const job = await this.client.call<{ status: string }>('sync', `/jobs/${id}/status`);
      if (UNFINISHED.includes(job?.status ?? '')) return true;
    }
    return false;
  }

  private describe(name: string, { credential, limit, windowMs, concurrency }: Quota): object {
    return {
      name,
      connector: 'http',
      settings: {
        url: `${this.providerUrl}/${name}/{account}`,
        items: 'items',
        paging: { kind: 'cursor', param: 'cursor', next: 'next' },
      },
      secrets: { token: credential },
      accounts: ACCOUNTS.map((id) => ({ id })),
      limits: [
        { kind: 'rolling', limit, window: `${windowMs / 1000}s` },
        { kind: 'concurrency', limit: concurrency },
      ],
      timeoutMs: 3000,
      retry: { attempts: 10, baseMs: 200, maxMs: 2000 },
    };
  }
}
