import { once } from 'node:events';
import type { Redis } from 'ioredis';
import { Gauge, type Registry } from 'prom-client';
import type { Logger } from '../log.js';
import { Outage } from '../outage.js';
import type { Settings } from '../settings/settings.js';

const CHECK_INTERVAL_MS = 2000;

/**
 * A demoted or full Redis still answers, so this tries a write. When that is refused it connects anew,
 * which follows the address to wherever the primary is now. Resolves once the first attempt has ended,
 * and goes on until `closing` aborts.
 */
export async function watchRedis(
  redis: Redis,
  { log, metrics, settings }: { log: Logger; metrics: Registry; settings: Settings },
  closing: AbortSignal,
): Promise<void> {
  const outage = new Outage('Redis', log);
  const gauge: Gauge = new Gauge({
    name: 'redis_connected',
    help: '1 while Redis answers and takes writes.',
    registers: [metrics],
    collect: () => gauge.set(Number(redis.status === 'ready' && !outage.isOn)),
  });

  const tryWrite = async (): Promise<void> => {
    // ioredis gives up for good if a failover is announced while it is asking the sentinels.
    if (redis.status === 'end') await redis.connect().catch(() => undefined);
    if (redis.status !== 'ready') return;
    try {
      // XX stores nothing, as there is no such key, and is refused like any other write.
      await redis.set(`${settings.topicPrefix}write-check`, '', 'XX');
      outage.end();
    } catch (error) {
      if ((error as Error).name !== 'ReplyError') return;
      outage.report(error as Error);
      redis.disconnect(true);
    }
  };
  const timer = setInterval(() => void tryWrite(), CHECK_INTERVAL_MS).unref();
  closing.addEventListener('abort', () => clearInterval(timer));
  redis.on('error', (error) => outage.report(error));
  redis.on('sentinelError', (error: Error) => outage.report(error));

  // Check-in works without Redis, so the start does not wait past a first failure.
  await once(redis, 'ready').then(tryWrite, () => undefined);
}
