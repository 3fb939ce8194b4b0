import {
  Background,
  busy,
  Database,
  idsOf,
  message,
  Problem,
  Revocation,
  type EventStream,
  type Loop,
} from '@catraca/platform';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { LiveRooms } from './live-rooms.js';
import { Watcher } from './watcher.js';

const POLL_MS = 500;
const MOST_STREAMS = 1000;
const MOST_STREAMS_PER_TOKEN = 500;

/**
 * Polls the database once for all of this process's streams. Any replica may have consumed an event,
 * so only the database has them all.
 */
@Injectable()
export class LiveFeed implements OnModuleDestroy {
  private readonly loop: Loop;
  private readonly rooms = new LiveRooms();
  private watchers: Watcher[] = [];
  /** False while nobody watches, as the rooms are then not read. */
  private isUpToDate = false;
  private isStopping = false;

  constructor(
    background: Background,
    private readonly database: Database,
  ) {
    this.loop = background.repeat('analytics:live', POLL_MS, () =>
      this.poll().catch((error: unknown) => {
        // Open streams would show old figures, and outlive a revoked token.
        this.endAll();
        throw error;
      }),
    );
  }

  watch(tokenId: string, stream: EventStream, buildings?: string[]): void {
    this.forgetEnded();
    if (this.isStopping || this.watchers.length >= MOST_STREAMS) throw busy('overloaded');
    if (this.watchers.filter((it) => it.tokenId === tokenId).length >= MOST_STREAMS_PER_TOKEN) {
      const most = MOST_STREAMS_PER_TOKEN;
      const said = message('too_many_streams', `This token has ${most} streams open already.`, {
        most,
      });
      throw new Problem(429, 'too_many_streams', said, { headers: { 'retry-after': '10' } });
    }
    stream.open();
    const watcher = new Watcher(tokenId, stream, buildings);
    this.watchers.push(watcher);
    if (this.isUpToDate) watcher.tell(this.rooms.newsFor(buildings));
    else this.loop.wake();
  }

  onModuleDestroy(): void {
    this.isStopping = true;
    this.endAll();
  }

  private async poll(): Promise<void> {
    this.forgetEnded();
    if (this.watchers.length === 0) return this.endAll();
    const tokenIds = this.watchers.map(({ tokenId }) => tokenId);
    const revocations = await this.database.read(async (session) => {
      const found = await session.findBy(Revocation, 'id', tokenIds);
      await this.rooms.refresh(session);
      return found;
    });
    const revoked = new Set(idsOf(revocations));
    this.isUpToDate = true;
    for (const watcher of this.watchers) {
      if (revoked.has(watcher.tokenId)) watcher.stream.end();
      else watcher.tell(this.rooms.newsFor(watcher.buildings));
    }
  }

  private forgetEnded(): void {
    this.watchers = this.watchers.filter(({ stream }) => !stream.isOver);
  }

  private endAll(): void {
    for (const { stream } of this.watchers.splice(0)) stream.end();
    this.isUpToDate = false;
  }
}
