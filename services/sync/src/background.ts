import type { Loop } from '@catraca/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Pruner } from './jobs/pruner.js';
import { Scheduler } from './schedules/scheduler.js';
import { Webhooks } from './webhooks/webhooks.js';
import { Worker } from './worker/worker.js';

/** Starts and stops all that the service does unasked. */
@Injectable()
export class Background implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly loops: Loop[];

  constructor(
    private readonly worker: Worker,
    scheduler: Scheduler,
    webhooks: Webhooks,
    pruner: Pruner,
  ) {
    this.loops = [scheduler.loop, webhooks.loop, pruner.loop];
  }

  async onApplicationBootstrap(): Promise<void> {
    await this.worker.start();
    for (const loop of this.loops) loop.start();
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.worker, ...this.loops].map((it) => it.stop()));
  }
}
