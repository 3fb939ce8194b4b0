import { Database, Loop, pause, Platform, Problem, type Session } from '@catraca/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Room } from '../occupancy/entities.js';
import { StaleDay } from './entities.js';
import { refreshGroups } from './refresh-groups.js';
import { refreshRoom } from './refresh-room.js';
import { BEFORE_ANY_DAY } from './stale-days.js';

/** Only spares the next report some work: each one brings the rollups up to date itself. */
const INTERVAL_MS = 60_000;
const LONGEST_WAIT_MS = 20_000;

type Step = (session: Session, after: number) => Promise<number | undefined>;

function catchingUp(): Problem {
  const message = 'The figures are being worked out after many changes. Try again.';
  return new Problem(503, 'catching_up', message, { headers: { 'retry-after': '1' } });
}

/** Keeps the rollups in step with the visits. Replicas may do so at once: rows are locked in turn. */
@Injectable()
export class Refresher implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly loop: Loop;
  private isStopping = false;
  private latestPass: Promise<void> = Promise.resolve();
  private nextPass: Promise<void> | undefined;

  constructor(
    private readonly database: Database,
    { log }: Platform,
  ) {
    const step = (): Promise<void> => this.schedulePass();
    this.loop = new Loop({ name: 'analytics:rollups', log, intervalMs: INTERVAL_MS, step });
  }

  onApplicationBootstrap(): void {
    this.loop.start();
  }

  async onModuleDestroy(): Promise<void> {
    this.isStopping = true;
    await this.loop.stop();
    await this.latestPass.catch(() => undefined);
  }

  /** Waits until the rollups hold every event applied so far. Old figures are never given instead. */
  async catchUp(): Promise<void> {
    const ended = new AbortController();
    const late = pause(LONGEST_WAIT_MS, ended.signal).then(() => false);
    const done = this.schedulePass().then(() => !this.isStopping);
    const isCurrent = await Promise.race([done, late]).finally(() => ended.abort());
    if (!isCurrent) throw catchingUp();
  }

  /** The pass under way may have gone by a change, so callers share the one after it. */
  private schedulePass(): Promise<void> {
    const begin = (): Promise<void> => {
      this.nextPass = undefined;
      return this.pass();
    };
    this.nextPass ??= this.latestPass.then(begin, begin);
    this.latestPass = this.nextPass;
    return this.nextPass;
  }

  private async pass(): Promise<void> {
    if (this.isStopping) return;
    const rooms = await this.database.read((session) => {
      const marks = `${session.table(StaleDay)} WHERE roomId = ${session.table(Room)}.id`;
      return session.select(Room, `WHERE EXISTS (SELECT 1 FROM ${marks})`, [], ['id']);
    });
    for (const { id } of rooms)
      await this.walk((session, after) => refreshRoom(session, id, after));
    await this.walk(refreshGroups);
  }

  /** Goes through the days once, so it ends however often today changes. */
  private async walk(step: Step): Promise<void> {
    let day: number | undefined = BEFORE_ANY_DAY;
    while (day !== undefined && !this.isStopping) {
      const after: number = day;
      day = await this.database.transaction((session) => step(session, after));
    }
  }
}
