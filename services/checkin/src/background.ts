import type { Loop } from '@catraca/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Retention } from './privacy/retention.js';
import { Receipts } from './scans/receipts.js';
import { SignInLinks } from './sign-in/sign-in-links.js';
import { Overdue } from './visits/overdue.js';

/** Starts and stops all that the service does unasked. */
@Injectable()
export class Background implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly loops: Loop[];

  constructor(overdue: Overdue, receipts: Receipts, retention: Retention, links: SignInLinks) {
    this.loops = [overdue.loop, receipts.pruning, retention.loop, links.pruning];
  }

  onApplicationBootstrap(): void {
    for (const loop of this.loops) loop.start();
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all(this.loops.map((loop) => loop.stop()));
  }
}
