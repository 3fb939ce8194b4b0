import type { Quota, SyncedConnection } from '../history.js';
import { Random } from '../random.js';
import type { Jobs } from './jobs.js';
import { BRISK, CALENDAR, SLOW, THROTTLED } from './quotas.js';

export const CALENDAR_CONNECTION = 'calendar';

const ACCOUNTS = ['a', 'b', 'c', 'd', 'e', 'f'];
const PAGES = 2;
const PAGE_SIZE = 3;

function pageOf(connection: string, account: string, page: number): { id: string }[] {
  return Array.from({ length: PAGE_SIZE }, (_, index) => {
    const id = `order-${page * PAGE_SIZE + index}`;
    return { id, note: `${connection} ${account} ${id}` };
  });
}

function recordsOf(connection: string, accounts: string[]): SyncedConnection['records'] {
  return accounts.flatMap((account) =>
    Array.from({ length: PAGES }, (_, page) => pageOf(connection, account, page))
      .flat()
      .map((item) => ({ account, key: item.id, json: JSON.stringify(item) })),
  );
}

/** Keeps the credentials busy, with jobs whose sources never change. */
export class SteadySources {
  readonly connections: SyncedConnection[] = [];

  constructor(
    private readonly jobs: Jobs,
    private readonly seed: number,
  ) {}

  /** The calendar's lists are empty, since its last job may still be waiting when the run ends. */
  async prepare(): Promise<void> {
    const source = (): object => ({ items: [] });
    const name = CALENDAR_CONNECTION;
    await this.jobs.connect({ name, quota: CALENDAR, accounts: ACCOUNTS, source });
  }

  async run(stopping: AbortSignal): Promise<void> {
    await Promise.all([
      this.keepBusy(BRISK, 5, stopping),
      this.keepBusy(SLOW, 5, stopping),
      this.keepBusy(THROTTLED, 3, stopping),
      this.spendEachMinute(stopping),
    ]);
  }

  private async spendEachMinute(stopping: AbortSignal): Promise<void> {
    while (!stopping.aborted) await this.jobs.run(CALENDAR_CONNECTION, 1, stopping);
  }

  /** One new connection after another, which all share the quota. */
  private async keepBusy(quota: Quota, accountCount: number, stopping: AbortSignal): Promise<void> {
    const random = new Random(this.seed, quota.credential);
    const accounts = ACCOUNTS.slice(0, accountCount);
    while (!stopping.aborted) {
      const name = `steady-${this.connections.length}`;
      const records = recordsOf(name, accounts);
      const synced: SyncedConnection = { connection: name, jobIds: [], records };
      this.connections.push(synced);
      await this.jobs.connect({
        ...{ name, quota, accounts },
        paging: { kind: 'cursor', param: 'cursor', next: 'next' },
        source(account, query) {
          const page = Number(query.get('cursor'));
          const next = page + 1 < PAGES ? String(page + 1) : null;
          return { items: pageOf(name, account, page), next };
        },
      });
      // Two jobs at once race to store the same records.
      synced.jobIds = await this.jobs.run(name, random.chance(0.25) ? 2 : 1);
    }
  }
}
