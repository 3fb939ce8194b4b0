import { once } from 'node:events';
import { Redis } from 'ioredis';
import type { Logger } from '../log.js';

/**
 * The connection's state is the circuit breaker. A second of silence drops it; from then on commands
 * fail at once, with no queue and no retry, until a new connection has been answered.
 */
export async function connectRedis(url: string, log: Logger): Promise<Redis> {
  const redis = new Redis(url, {
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    autoResendUnfulfilledCommands: false,
    socketTimeout: 1000,
    connectTimeout: 2000,
    retryStrategy: (attempt) => Math.min(attempt * 100, 1000),
  });
  let isAway = false;
  redis.on('error', (err) => {
    if (!isAway) log.warn({ err }, 'Redis is away');
    isAway = true;
  });
  redis.on('ready', () => {
    if (isAway) log.info('Redis is back');
    isAway = false;
  });
  // The doors open without Redis, so its first failure ends the wait too.
  await once(redis, 'ready').catch(() => undefined);
  return redis;
}
