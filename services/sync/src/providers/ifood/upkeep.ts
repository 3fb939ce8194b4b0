import { DAY_MS } from '@catraca/connector-kit';
import { Database, Platform, pruneLoop, type Loop } from '@catraca/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Keeper } from './links/keeper.js';
import { Reading } from './tables.js';

/** Longer than jobs are kept, so that every job has its coverage. */
const KEEP_READINGS_MS = 120 * DAY_MS;

/** Starts and stops what the connector does between jobs. */
@Injectable()
export class Upkeep implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly loops: Loop[];

  constructor(platform: Platform, database: Database, keeper: Keeper) {
    const readings = { entity: Reading, column: 'updatedAt', keepMs: KEEP_READINGS_MS } as const;
    this.loops = [keeper.loop, pruneLoop(platform, database, readings)];
  }

  onApplicationBootstrap(): void {
    for (const loop of this.loops) loop.start();
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all(this.loops.map((loop) => loop.stop()));
  }
}
