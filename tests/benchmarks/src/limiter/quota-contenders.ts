import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import Bottleneck from 'bottleneck';
import type { Redis } from 'ioredis';
import { RateLimiterQueue, RateLimiterRedis } from 'rate-limiter-flexible';
import { bottleneckConnection, loadScript, openLimiter } from './clients.js';

export const LIMIT_PER_SECOND = 100;

type Schedule = (call: () => Promise<void>) => Promise<unknown>;
type Contender = (redis: Redis, key: string) => Schedule | Promise<Schedule>;

/** An exact log of grant times. Returns how many milliseconds to wait, or 0. */
const GRANT_LOG = `
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, now - 1000)
if redis.call('ZCARD', KEYS[1]) >= ${LIMIT_PER_SECOND} then
  return redis.call('ZRANGE', KEYS[1], 0, 0, 'WITHSCORES')[2] + 1000 - now
end
redis.call('ZADD', KEYS[1], now, ARGV[1])
return 0`;

function catraca(window: string): Contender {
  return async (redis, key) => {
    const limiter = await openLimiter(redis);
    const rules = [{ kind: 'rolling', limit: LIMIT_PER_SECOND, window }] as const;
    return (call) => limiter.schedule({ key, rules }, call);
  };
}

function bottleneck(options: Bottleneck.ConstructorOptions): Contender {
  return async (redis, id) => {
    const limiter = new Bottleneck({ id, connection: bottleneckConnection(redis), ...options });
    await limiter.ready();
    return (call) => limiter.schedule(call);
  };
}

/** Each is set to the same limit, in the way that its documentation suggests. */
export const QUOTA_CONTENDERS: Record<string, Contender> = {
  catraca: catraca('1s'),
  // What it takes to use 98% of the quota when a reply takes 40 ms on average.
  'catraca, 30 ms early': catraca('970ms'),
  'Bottleneck, minTime': bottleneck({ minTime: 1000 / LIMIT_PER_SECOND }),
  'Bottleneck, reservoir': bottleneck({
    reservoir: LIMIT_PER_SECOND,
    reservoirRefreshAmount: LIMIT_PER_SECOND,
    reservoirRefreshInterval: 1000,
    heartbeatInterval: 250,
  }),
  'rate-limiter-flexible': (storeClient, key) => {
    const limiter = new RateLimiterRedis({ storeClient, points: LIMIT_PER_SECOND, duration: 1 });
    const queue = new RateLimiterQueue(limiter);
    return (call) => queue.removeTokens(1, key).then(call);
  },
  'bare EVALSHA, log of grants': async (redis, key) => {
    const sha = await loadScript(redis, GRANT_LOG);
    return async (call) => {
      for (;;) {
        const waitMs = (await redis.evalsha(sha, 1, key, randomUUID())) as number;
        if (waitMs === 0) return call();
        await sleep(waitMs);
      }
    };
  },
};
