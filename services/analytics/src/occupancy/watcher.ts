import { clock, HEARTBEAT, type EventStream } from '@catraca/platform';

/** Well inside the minute after which proxies drop a silent connection. */
const HEARTBEAT_MS = 10_000;
const LONGEST_BACKLOG_MS = 30_000;

export interface News {
  snapshot: () => Buffer;
  change?: Buffer;
}

/** One reader. Nothing queues for a slow one: it misses changes, and then gets a new snapshot. */
export class Watcher {
  private isUpToDate = false;
  private lastSentAt = clock.now();

  constructor(
    readonly tokenId: string,
    readonly stream: EventStream,
    /** The only ones that it may see. All, if absent. */
    readonly buildings?: string[],
  ) {}

  tell({ snapshot, change }: News, now = clock.now()): void {
    const silentMs = now - this.lastSentAt;
    if (this.stream.isBacklogged) {
      if (change) this.isUpToDate = false;
      if (silentMs > LONGEST_BACKLOG_MS) this.stream.end();
      return;
    }
    const event = this.isUpToDate ? change : snapshot();
    if (!event && silentMs < HEARTBEAT_MS) return;
    this.stream.send(event ?? HEARTBEAT);
    this.isUpToDate = true;
    this.lastSentAt = now;
  }
}
