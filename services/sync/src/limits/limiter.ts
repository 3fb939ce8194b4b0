import { DurableStore, Limiter, RedisStore, type Persistence } from '@catraca/limiter';
import { type AfterRestore, type Database, type Platform } from '@catraca/platform';
import { Column, Entity, LessThanOrEqual, PrimaryColumn } from 'typeorm';

const SLOT_LEASE_MS = 10_000;

/** All the limiter's state when embedded. Beside Redis, only its marker and the providers' blocks. */
@Entity('limiter_state')
export class LimiterState {
  @PrimaryColumn('varchar') id!: string;
  @Column('text') value!: string;
  @Column('bigint') expiresAt!: number;
}

function sqlPersistence(database: Database): Persistence {
  return {
    async load() {
      const rows = await database.read((session) => session.select(LimiterState, '', []));
      return rows.map(({ id, ...entry }) => ({ key: id, ...entry }));
    },
    save(entries) {
      const rows = entries.map(({ key, value, expiresAt }) => ({
        id: key,
        value,
        expiresAt: Math.min(Math.ceil(expiresAt), Number.MAX_SAFE_INTEGER),
      }));
      return database.transaction((session) => session.upsert(LimiterState, rows));
    },
    async deleteExpired(now) {
      await database.transaction(({ manager }) =>
        manager.delete(LimiterState, { expiresAt: LessThanOrEqual(now) }),
      );
    },
  };
}

export function createLimiter({ redis, settings, log }: Platform, database: Database): Limiter {
  const persistence = sqlPersistence(database);
  const prefix = `${settings.topicPrefix}limiter`;
  return new Limiter({
    store: redis ? new RedisStore(redis, { prefix, persistence }) : new DurableStore(persistence),
    leaseMs: Math.min(SLOT_LEASE_MS, settings.leaseMs),
    onWarning: (warning) => log.warn(warning, 'a quota is 80% used'),
    onStoreError: (err) =>
      log[err.code === 'store_unsuitable' ? 'error' : 'debug']({ err }, 'outbound calls are held'),
  });
}

/** Calls made since the backup are unknown, so no quota is taken for fresh. */
export const afterRestore: AfterRestore = async (restored, replaced) => {
  // It has the blocks that providers have set since.
  const later = await replaced.read((session) => session.select(LimiterState, '', []));
  await restored.transaction((session) => session.upsert(LimiterState, later));
  await DurableStore.markLost(sqlPersistence(restored));
  return [
    'Every quota counts as spent until its window has passed. If you know that the providers have ' +
      'had no calls in it, end the wait with POST /api/v1/quotas/lift.',
    'Jobs go on from the backup, so files delivered since then may be delivered again.',
  ];
};
