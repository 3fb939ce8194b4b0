import { Background, clock, Platform } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { removeFolders } from './disk.js';
import { FileLedger } from './ledger.js';

/** Repairs what a crash left: it delivers committed batches and removes the rest. */
@Injectable()
export class FileSweeper {
  /** The batches that tasks of this process are working on. */
  readonly inUse = new Set<string>();
  /** No replica can renew a batch during a database outage, so ages count only from its end. */
  private connectedSince: number | undefined;

  constructor(
    private readonly platform: Platform,
    private readonly ledger: FileLedger,
    background: Background,
  ) {
    background.repeat('sync:files', platform.settings.leaseMs / 3, () => this.sweep());
  }

  async sweep(): Promise<void> {
    const since = this.connectedSince ?? clock.now();
    this.connectedSince = undefined;
    await this.ledger.renew([...this.inUse]);
    const { databaseUrl, leaseMs } = this.platform.settings;
    // Twice a task's lease, so that the task has been taken from its owner first.
    const abandonedBefore = clock.now() - 2 * leaseMs;
    const left = (await this.ledger.all()).filter(({ id, state, renewedAt }) => {
      const mayBeInUseElsewhere = databaseUrl && Math.max(since, renewedAt) >= abandonedBefore;
      return !this.inUse.has(id) && !(state === 'open' && mayBeInUseElsewhere);
    });

    const cleared = await Promise.all(
      left.map(async (batch) => {
        try {
          if (!(await this.ledger.finish(batch))) return [];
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
