import { naturalId } from '@catraca/connector-kit';
import { Limiter } from '@catraca/limiter';
import {
  Background,
  byId,
  clock,
  Database,
  DAY_MS,
  groupBy,
  HOUR_MS,
  idsOf,
  isoTime,
  newId,
  Platform,
  type Credential,
  type Session,
} from '@catraca/platform';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Mutex } from 'async-mutex';
import { Connection } from '../../connections/connection.entities.js';
import type { Setup } from '../../connections/setups.js';
import { recordActivity } from '../../jobs/activity/record-activity.js';
import { fullestRate } from '../quotas.js';
import { NOTHING_SPENT, sumOf, UsageRow, type Spent } from './usage.entity.js';

const SAVE_INTERVAL_MS = 1000;

export const hourOf = (time: number): number => Math.floor(time / HOUR_MS) * HOUR_MS;

interface Tally {
  row: UsageRow;
  setup: Setup;
  /** The row as it was last stored. */
  saved?: UsageRow;
}

/** Stores the rows of one connection and hour, and adds what is new in them to the connection's activity. */
async function store(
  session: Session,
  { connection }: Setup,
  rows: UsageRow[],
  peakQuotaRatio: number,
): Promise<void> {
  await session.lock(Connection, [connection.id], 'wait', ['id']);
  const old = byId(await session.findBy(UsageRow, 'id', idsOf(rows)));
  const added = (count: 'calls' | 'throttles'): number =>
    rows.reduce((sum, { id, spent }) => sum + spent[count] - (old.get(id)?.spent[count] ?? 0), 0);
  await session.upsert(UsageRow, rows);
  if (added('calls') === 0) return;
  const activity = { calls: added('calls'), throttles: added('throttles'), peakQuotaRatio };
  await recordActivity(session, connection.name, activity, isoTime(rows[0]?.startsAt ?? 0));
}

/** Counts what callers of the gateway spend. It is stored each second, so that no call waits for it. */
@Injectable()
export class UsageRecorder implements OnApplicationShutdown {
  private readonly processId = newId();
  private readonly tallies = new Map<string, Tally>();
  private readonly saving = new Mutex();

  constructor(
    private readonly platform: Platform,
    private readonly database: Database,
    private readonly limiter: Limiter,
    background: Background,
  ) {
    background.repeat('sync:gateway-usage', SAVE_INTERVAL_MS, () => this.save());
    background.prune({ entity: UsageRow, column: 'startsAt', keepMs: 2 * DAY_MS });
  }

  add(setup: Setup, caller: Credential, spent: Spent): void {
    const { name: connection } = setup.connection;
    const { id: tokenId, name: tokenName = null, sharePercent = null } = caller;
    const startsAt = hourOf(clock.now());
    const id = naturalId(this.processId, connection, tokenId, String(startsAt));
    const old = this.tallies.get(id);
    const total = sumOf(old?.row.spent ?? NOTHING_SPENT, spent);
    const row = { id, connection, startsAt, tokenId, tokenName, sharePercent, spent: total };
    this.tallies.set(id, Object.assign(old ?? {}, { row, setup }));
  }

  save(): Promise<void> {
    return this.saving.runExclusive(async () => {
      const unsaved = [...this.tallies.values()].filter(({ row, saved }) => row !== saved);
      for (const group of groupBy(
        unsaved,
        ({ row }) => `${row.connection} ${row.startsAt}`,
      ).values()) {
        await this.saveGroup(group as [Tally, ...Tally[]]);
      }
      // An hour later than need be, in case the clock steps back.
      const over = hourOf(clock.now()) - HOUR_MS;
      for (const [id, { row, saved }] of this.tallies) {
        if (row === saved && row.startsAt < over) this.tallies.delete(id);
      }
    });
  }

  async onApplicationShutdown(): Promise<void> {
    await this.save().catch((err: unknown) => {
      this.platform.log.warn({ err }, "the gateway's last figures could not be stored");
    });
  }

  private async saveGroup(tallies: [Tally, ...Tally[]]): Promise<void> {
    const [{ setup }] = tallies;
    const ratio = await this.limiter
      .status(setup.budget.shared, setup.call)
      .then(fullestRate, () => 0);
    const rows = tallies.map(({ row }) => row);
    await this.database.transaction((session) => store(session, setup, rows, ratio));
    tallies.forEach((tally, index) => (tally.saved = rows[index]));
  }
}
