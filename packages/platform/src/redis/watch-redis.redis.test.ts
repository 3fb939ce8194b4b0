import { startRedis, startSentinel } from '@catraca/local-servers';
import { Platform } from '../platform.js';
import { loadSettings } from '../settings/settings.js';

const next = (redis, event) => new Promise((resolve) => redis.once(event, resolve));

test('a failover that is announced while the sentinels are being asked does not end the client', async () => {
  const primary = await startRedis();
  const sentinel = await startSentinel('campus', primary);
  const platform = await Platform.open(
    loadSettings({
      REDIS_URL: 'redis://campus',
      REDIS_SENTINELS: sentinel.address,
      CATRACA_ADMIN_TOKEN: 'dummy'.repeat(8),
      CATRACA_SECRET: 'dummy'.repeat(8),
      CATRACA_LOG_LEVEL: 'error',
    }),
  );
  const { redis } = platform;
  try {
    redis.disconnect(true);
    await next(redis, 'connecting');
    // What ioredis does on hearing +switch-master.
    redis.connector.disconnect();
    await next(redis, 'ready');
    expect(await redis.ping()).toBe('PONG');
  } finally {
    platform.close();
    await Promise.all([primary.dispose(), sentinel.dispose()]);
  }
}, 30_000);
