import { DurableStore, Limiter, RedisStore, type Persistence, type Store } from '@catraca/limiter';
import { DatabaseError, type AfterRestore, type Database, type Platform } from '@catraca/platform';
import { LRUCache } from 'lru-cache';
import { LessThanOrEqual } from 'typeorm';
import { LimiterState } from './limiter-state.entity.js';
import { OnePrimaryStore } from './one-primary.js';

const SLOT_LEASE_MS = 10_000;
/** A store that fails is tried again several times a second. */
const LOG_AGAIN_AFTER_MS = 30_000;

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

function createStore(platform: Platform, database: Database): Store {
  const { redis, settings } = platform;
  const persistence = sqlPersistence(database);
  if (!redis) return new DurableStore(persistence);
  const store = new RedisStore(redis, { prefix: `${settings.topicPrefix}limiter`, persistence });
  // An embedded database has one process, which talks to one primary at a time.
  return settings.databaseUrl ? new OnePrimaryStore(store, redis, database, platform) : store;
}

export function createLimiter(platform: Platform, database: Database): Limiter {
  const { settings, log } = platform;
  const blamed = new LRUCache<string, true>({ max: 2, ttl: LOG_AGAIN_AFTER_MS });
  return new Limiter({
    store: createStore(platform, database),
    leaseMs: Math.min(SLOT_LEASE_MS, settings.leaseMs),
    onWarning: (warning) => log.warn(warning, 'a quota is 80% used'),
    onStoreError: (err) => {
      const server = err.cause instanceof DatabaseError ? 'the database' : 'Redis';
      if (blamed.has(server)) return;
      blamed.set(server, true);
      const level = err.code === 'store_unsuitable' ? 'error' : 'warn';
      log[level]({ err }, `outbound calls are held by ${server}`);
    },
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
