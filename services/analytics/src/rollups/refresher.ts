import {
  Background,
  BatchQueue,
  clock,
  Database,
  pause,
  Problem,
  type Session,
} from '@catraca/platform';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Room } from '../facts/entities.js';
import { utcDay } from './calendar.js';
import { StaleDay } from './entities.js';
import { roomsInUseOverMidnight } from './overnight.js';
import { refreshGroups } from './refresh-groups.js';
import { refreshRoom } from './refresh-room.js';
import { BEFORE_ANY_DAY, markStale } from './stale-days.js';

/** Only spares the next report some work: each one brings the rollups up to date itself. */
const INTERVAL_MS = 60_000;
const LONGEST_WAIT_MS = 20_000;

type Step = (session: Session, after: number) => Promise<number | undefined>;

/** Keeps the rollups in step with the visits. Replicas may do so at once: rows are locked in turn. */
@Injectable()
export class Refresher implements OnModuleDestroy {
  private isStopping = false;
  private datesCheckedAt = 0;
  /** The pass under way may have missed a recent change, so callers share the next one. */
  private readonly passes = new BatchQueue<void>({ work: () => this.pass() });

  constructor(
    private readonly database: Database,
    background: Background,
  ) {
    background.repeat('analytics:rollups', INTERVAL_MS, () => this.passes.add());
  }

  async onModuleDestroy(): Promise<void> {
    this.isStopping = true;
    // Waits for the pass under way.
    await this.passes.add();
  }

  /** Waits until the rollups hold every event applied so far. Old figures are never given instead. */
  async catchUp(): Promise<void> {
    const ended = new AbortController();
    const late = pause(LONGEST_WAIT_MS, ended.signal).then(() => false);
    const done = this.passes.add().then(() => !this.isStopping);
    const isCurrent = await Promise.race([done, late]).finally(() => ended.abort());
    if (isCurrent) return;
    const text = 'The figures are being worked out after many changes. Try again.';
    throw new Problem(503, 'catching_up', text, { headers: { 'retry-after': '1' } });
  }

  private async pass(): Promise<void> {
    if (this.isStopping) return;
    await this.markNewDays();
    const rooms = await this.database.read((session) => {
      const stale = `${session.table(StaleDay)} WHERE roomId = ${session.table(Room)}.id`;
      return session.select(Room, `WHERE EXISTS (SELECT 1 FROM ${stale})`, [], ['id']);
    });
    for (const { id } of rooms)
      await this.walk((session, after) => refreshRoom(session, id, after));
    await this.walk(refreshGroups);
  }

  /** A day begins with no event, yet those who are still in count in it. */
  private async markNewDays(): Promise<void> {
    const now = clock.now();
    const roomIds = await roomsInUseOverMidnight(this.database, this.datesCheckedAt, now);
    const days = roomIds.map((roomId) => ({ roomId, day: utcDay(now) }));
    if (days.length > 0) await this.database.transaction((session) => markStale(session, days));
    this.datesCheckedAt = now;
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
