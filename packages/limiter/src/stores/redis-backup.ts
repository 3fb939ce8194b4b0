import { FORMAT } from '../ledger/key-state.js';
import type { Operation } from '../ledger/protocol.js';
import {
  occasionalCleaner,
  readEntries,
  type Persistence,
  type SavedEntry,
} from './persistence.js';

type Block = Extract<Operation, { op: 'block' }>;

const NEVER = Date.UTC(9999, 0, 1);

/** What must outlive Redis: the marker, which shows that it was in use, and the providers' blocks. */
export class RedisBackup {
  /** Takes Redis's time, as `loadBlocks` does: a process whose clock is ahead would drop live blocks. */
  readonly clean: (now: number) => Promise<void>;

  constructor(
    private readonly persistence: Persistence,
    private readonly prefix: string,
  ) {
    this.clean = occasionalCleaner(persistence);
  }

  async loadMarker(): Promise<string | undefined> {
    const saved = await this.load<{ id: string }>('marker', 0);
    return saved[0]?.id;
  }

  async saveMarker(id: string): Promise<void> {
    const value = JSON.stringify({ format: FORMAT, id });
    await this.persistence.save([{ key: `${this.prefix}:marker`, value, expiresAt: NEVER }]);
  }

  async loadBlocks(now: number): Promise<Block[]> {
    const saved = await this.load<Block>('block:', now);
    return saved.map(({ key, until }) => ({ op: 'block', key, until }));
  }

  /** The end is part of the entry's key, so a short block never overwrites a longer one. */
  async saveBlocks(blocks: Block[]): Promise<void> {
    const entries = blocks.map((block) => this.entryOf(block));
    await this.persistence.save([...new Map(entries.map((entry) => [entry.key, entry])).values()]);
  }

  /** Expires the keys' saved blocks, or a later loss of Redis's data would bring them back. */
  async forgetBlocks(keys: string[]): Promise<void> {
    const lifted = new Set(keys);
    const blocks = (await this.loadBlocks(0)).filter(({ key }) => lifted.has(key));
    await this.persistence.save(blocks.map((it) => ({ ...this.entryOf(it), expiresAt: 0 })));
  }

  private entryOf({ key, until }: Block): SavedEntry {
    const value = JSON.stringify({ format: FORMAT, key, until });
    return { key: `${this.prefix}:block:${until}:${key}`, value, expiresAt: until };
  }

  private async load<Value>(kind: string, now: number): Promise<Value[]> {
    const entries = await this.persistence.load();
    return [...readEntries<Value>(entries, `${this.prefix}:${kind}`, now).values()];
  }
}
