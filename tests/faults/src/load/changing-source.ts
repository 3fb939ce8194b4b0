import { pause } from '../clock.js';
import type { ChangingConnection, StoredRecord } from '../history.js';
import { Random } from '../random.js';
import { ChangingList, PAGE_SIZE, type Change } from './changing-list.js';
import type { Client } from './client.js';
import type { Jobs } from './jobs.js';
import { AMPLE } from './quotas.js';

const ACCOUNTS = ['a', 'b'];
const BETWEEN_JOBS_MS = 3000;
const FEED_POLL_MS = 1500;
/** Small, so that a page often ends among the changes of one commit. */
const FEED_PAGE = 4;

interface FeedPage {
  items: (Pick<StoredRecord, 'id' | 'account' | 'key' | 'version'> & {
    data: unknown;
    updatedAt: string;
    deletedAt: string | null;
  })[];
  nextCursor: string;
  hasMore: boolean;
}

/** A connection whose numbered pages change under its jobs, and a reader of its change feed. */
export class ChangingSource {
  readonly name: string;
  private readonly lists: Map<string, ChangingList>;
  private readonly jobIds: string[] = [];
  private readonly feed: StoredRecord[] = [];
  private cursor = '';

  constructor(
    private readonly client: Client,
    private readonly jobs: Jobs,
    private readonly paging: 'page' | 'offset',
    seed: number,
  ) {
    this.name = `by_${paging}`;
    const listOf = (id: string): ChangingList =>
      new ChangingList(id, new Random(seed, `${this.name}/${id}`));
    this.lists = new Map(ACCOUNTS.map((id) => [id, listOf(id)]));
  }

  get history(): ChangingConnection {
    const rows = [...this.lists.values()].flatMap((list) => list.rows);
    return { connection: this.name, jobIds: this.jobIds, rows, feed: this.feed };
  }

  async prepare(destination?: object): Promise<void> {
    const { name, paging } = this;
    await this.jobs.connect({
      ...{ name, quota: AMPLE, accounts: ACCOUNTS },
      paging: { kind: paging, param: paging, size: PAGE_SIZE },
      source: (account, query) => {
        const at = Number(query.get(paging));
        const offset = paging === 'page' ? (at - 1) * PAGE_SIZE : at;
        return { items: this.lists.get(account)?.pageAt(offset) };
      },
    });
    if (destination)
      await this.client.call('sync', `/connections/${name}/destination`, destination, 'PUT');
  }

  async run(stopping: AbortSignal): Promise<void> {
    await Promise.all([this.runJobs(stopping), this.followFeed(stopping)]);
  }

  async readFeed(): Promise<void> {
    const connection = this.name;
    for (let hasMore = true; hasMore;) {
      const query = `limit=${FEED_PAGE}${this.cursor && `&cursor=${this.cursor}`}`;
      const path = `/connections/${connection}/changes?${query}`;
      const page = await this.client.call<FeedPage>('sync', path);
      if (!page) return;
      for (const { id, account, key, version, data, updatedAt, deletedAt } of page.items) {
        this.feed.push({
          ...{ id, connection, account, key, version, json: JSON.stringify(data) },
          updatedAt: Date.parse(updatedAt),
          isDeleted: deletedAt !== null,
        });
      }
      this.cursor = page.nextCursor;
      hasMore = page.hasMore && !this.client.hasGivenUp;
    }
  }

  /**
   * A job that meets an edit, or misses a record, reads its list again, which would make up for a row
   * that it had passed over. So rows slide only in every second job, which has neither cause.
   */
  private async runJobs(stopping: AbortSignal): Promise<void> {
    do {
      await this.runJob(this.jobIds.length % 2 === 0 ? 'slide' : 'edit');
      await pause(BETWEEN_JOBS_MS, stopping);
    } while (!stopping.aborted || (this.jobIds.length < 2 && !this.client.hasGivenUp));
    await this.runJob();
  }

  private async runJob(change?: Change): Promise<void> {
    for (const list of this.lists.values()) list.nextChange = change;
    this.jobIds.push(...(await this.jobs.run(this.name)));
  }

  private async followFeed(stopping: AbortSignal): Promise<void> {
    for (; !stopping.aborted; await pause(FEED_POLL_MS, stopping)) await this.readFeed();
  }
}
