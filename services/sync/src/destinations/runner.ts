import { backoffMs } from '@catraca/limiter';
import { Background, Database, idsOf, MINUTE_MS, Platform, type Session } from '@catraca/platform';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Connection } from '../connections/connection.entities.js';
import { StaleCursor } from '../records/feed/cursor.js';
import { readChanges } from '../records/feed/read-changes.js';
import { CatchUp, type Revision } from './catch-up.js';
import { Destination } from './destination.entity.js';

export const DESTINATIONS_CHANNEL = 'destinations';

/** Even with no change to write, so that a dropped table or a server that is away shows. */
const CHECK_INTERVAL_MS = MINUTE_MS;
const BACKOFF = { baseMs: 1000, maxMs: 30_000 };

/** What this replica knows of one revision of a destination. */
interface Watch extends Revision {
  stop: AbortController;
  running?: Promise<void>;
  /** Where this replica last left it. Unset after a failure, when only `dueAt` counts. */
  cursor?: string;
  /** By `performance.now()`. */
  dueAt: number;
  failures: number;
}

function listAll(session: Session): Promise<(Revision & { name: string | null })[]> {
  return session.query(
    `SELECT d.id, d.revision, c.name FROM ${session.table(Destination)} d ` +
      `LEFT JOIN ${session.table(Connection)} c ON c.id = d.id`,
    [],
  );
}

async function hasChanges(session: Session, { id, cursor }: Watch): Promise<boolean> {
  try {
    const { records, removed, hasMore } = await readChanges(session, id, { cursor, limit: 1 });
    return hasMore || records.length + removed.length > 0;
  } catch (error) {
    if (error instanceof StaleCursor) return true;
    throw error;
  }
}

/** Starts each destination that has work, and waits for none: one that is away holds up no other. */
@Injectable()
export class DestinationRunner implements OnModuleDestroy {
  private readonly watches = new Map<string, Watch>();
  private isStopping = false;

  constructor(
    background: Background,
    private readonly platform: Platform,
    private readonly database: Database,
    private readonly catchUp: CatchUp,
  ) {
    const loop = background.repeat('sync:destinations', 1000, () => this.step());
    database.listen(DESTINATIONS_CHANNEL, () => loop.wake());
  }

  async onModuleDestroy(): Promise<void> {
    this.isStopping = true;
    const watches = [...this.watches.values()];
    for (const { stop } of watches) stop.abort();
    for (const { running } of watches) await running;
  }

  private async step(): Promise<void> {
    const all = await this.database.read(listAll);
    // A deleted connection's password goes. Its tables are the user's, and stay.
    const orphans = idsOf(all.filter(({ name }) => name === null));
    if (orphans.length > 0)
      await this.database.transaction((it) => it.delete(Destination, orphans));

    this.watchOnly(all.filter(({ name }) => name !== null));
    for (const watch of this.watches.values()) {
      if (watch.running || !(await this.isDue(watch)) || this.isStopping) continue;
      watch.running = this.run(watch).finally(() => (watch.running = undefined));
    }
  }

  private watchOnly(current: Revision[]): void {
    const revisions = new Set(current.map(({ revision }) => revision));
    for (const { revision, stop } of this.watches.values()) {
      if (revisions.has(revision)) continue;
      stop.abort();
      this.watches.delete(revision);
    }
    for (const { id, revision } of current) {
      if (this.watches.has(revision)) continue;
      const stop = new AbortController();
      this.watches.set(revision, { id, revision, stop, dueAt: 0, failures: 0 });
    }
  }

  private async isDue(watch: Watch): Promise<boolean> {
    if (watch.dueAt <= performance.now()) return true;
    return watch.cursor !== undefined && this.database.read((it) => hasChanges(it, watch));
  }

  /** While another replica is at it, nothing changes here, and the next step asks again. */
  private async run(watch: Watch): Promise<void> {
    await this.platform.locks.runAlone(`sync:destination:${watch.revision}`, async () => {
      watch.cursor = await this.catchUp.run(watch, watch.stop.signal).catch((err: unknown) => {
        this.platform.log.warn({ err }, 'a destination will be tried again');
        return undefined;
      });
      watch.failures = watch.cursor === undefined ? watch.failures + 1 : 0;
      const waitMs = watch.failures > 0 ? backoffMs(watch.failures, BACKOFF) : CHECK_INTERVAL_MS;
      watch.dueAt = performance.now() + waitMs;
    });
  }
}
