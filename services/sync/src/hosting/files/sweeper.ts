import { clock, Loop, Platform } from '@catraca/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { removeFolders } from './disk.js';
import { FileLedger } from './ledger.js';

/** Repairs what a crash left: it delivers committed batches and removes the rest. */
@Injectable()
export class FileSweeper implements OnApplicationBootstrap, OnModuleDestroy {
  /** The batches that tasks of this process are working on. */
  readonly held = new Set<string>();
  private readonly loop: Loop;
  /** While the database was away nobody could renew a batch, so silence then proves nothing. */
  private connectedSince: number | undefined;

  constructor(
    private readonly platform: Platform,
    private readonly ledger: FileLedger,
  ) {
    this.loop = new Loop({
      name: 'sync:files',
      log: platform.log,
      intervalMs: platform.settings.leaseMs / 3,
      step: () => this.sweep(),
    });
  }

  onApplicationBootstrap(): void {
    this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }

  async sweep(): Promise<void> {
    const since = this.connectedSince ?? clock.now();
    this.connectedSince = undefined;
    await this.ledger.renew([...this.held]);
    const { databaseUrl, leaseMs } = this.platform.settings;
    // Twice a task's lease, so that the task has been taken from its owner first.
    const silentBefore = clock.now() - 2 * leaseMs;
    const left = (await this.ledger.all()).filter(({ id, state, renewedAt }) => {
      const mayBeAnothers = databaseUrl && Math.max(since, renewedAt) >= silentBefore;
      return !this.held.has(id) && !(state === 'open' && mayBeAnothers);
    });

    const cleared = await Promise.all(
      left.map(async (batch) => {
        try {
          if (!(await this.ledger.spend(batch))) return [];
          await removeFolders(batch.stagingFolders);
          return [batch.id];
        } catch (err) {
          this.platform.log.warn({ err }, 'staged files are out of reach, and will be tried again');
          return [];
        }
      }),
    );
    await this.ledger.forget(cleared.flat());
    this.connectedSince = since;
  }
}
