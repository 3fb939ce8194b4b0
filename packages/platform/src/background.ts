import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Database } from './database/database.js';
import { pruneLoop, type Retention } from './database/prune.js';
import { Loop, type LoopOptions } from './loop.js';
import { Platform } from './platform.js';

type Step = LoopOptions['step'];

/** A service's background work. Add to it in a constructor; it starts and stops with the service. */
@Injectable()
export class Background implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly loops: Loop[] = [];

  constructor(
    private readonly platform: Platform,
    private readonly database: Database,
  ) {}

  /** Runs `step` on every replica. */
  repeat(name: string, intervalMs: number, step: Step): Loop {
    return this.add(new Loop({ name, log: this.platform.log, intervalMs, step }));
  }

  /** Runs `step` on one replica at a time. */
  repeatAlone(name: string, intervalMs: number, step: Step): Loop {
    const { locks } = this.platform;
    return this.repeat(name, intervalMs, (stopping) => locks.runAlone(name, () => step(stopping)));
  }

  /** Deletes rows that are past their retention. */
  prune<T extends { id: string | number }>(retention: Retention<T>): void {
    this.add(pruneLoop(this.platform, this.database, retention));
  }

  onApplicationBootstrap(): void {
    for (const loop of this.loops) loop.start();
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all(this.loops.map((loop) => loop.stop()));
  }

  private add(loop: Loop): Loop {
    this.loops.push(loop);
    return loop;
  }
}
