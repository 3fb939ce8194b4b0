import { InboundLimiter, RedisStore, type Limit, type Rule } from '@catraca/limiter';
import Bottleneck from 'bottleneck';
import type { Redis } from 'ioredis';
import { RateLimiterRedis } from 'rate-limiter-flexible';
import { bottleneckConnection, loadScript, openLimiter } from './clients.js';

/** Never reached, so every operation does the work of a grant. */
const HIGH_LIMIT = 1e9;

const RATE: Rule[] = [{ kind: 'rolling', limit: HIGH_LIMIT, window: '1s' }];
const RATE_AND_SLOTS: Rule[] = [...RATE, { kind: 'concurrency', limit: HIGH_LIMIT }];

const COUNTER = `
local count = redis.call('INCR', KEYS[1])
if count == 1 then redis.call('PEXPIRE', KEYS[1], 1000) end
return count`;

interface Subject {
  operate: (key: string) => Promise<unknown>;
}

interface Contender {
  autoPipelining?: boolean;
  open: (redis: Redis) => Subject | Promise<Subject>;
}

function flexible(storeClient: Redis): Subject {
  const limiter = new RateLimiterRedis({ storeClient, points: HIGH_LIMIT, duration: 1 });
  return { operate: (key) => limiter.consume(key) };
}

function outbound(method: 'acquire' | 'tryAcquire', rules: Limit['rules']): Contender {
  return {
    async open(redis) {
      const limiter = await openLimiter(redis);
      return {
        async operate(key) {
          const permit = await limiter[method]({ key, rules });
          if (!permit.granted) throw new Error(`Refused: ${permit.reason}`);
          // As in `schedule`, the release travels with the next request.
          void permit.release();
        },
      };
    },
  };
}

export const SPEED_CONTENDERS: Record<string, Contender> = {
  'catraca inbound tryAcquire': {
    open(redis) {
      const limiter = new InboundLimiter({
        store: new RedisStore(redis),
        storeTimeoutMs: 10_000,
        // Counting in memory instead would flatter the figure.
        onStoreError(error) {
          throw error;
        },
      });
      return { operate: (key) => limiter.tryAcquire({ key, rules: RATE }) };
    },
  },
  'rate-limiter-flexible consume': { open: flexible },
  'rate-limiter-flexible, auto-pipelined': { open: flexible, autoPipelining: true },
  'bare EVALSHA, a counter': {
    async open(redis) {
      const sha = await loadScript(redis, COUNTER);
      return { operate: (key) => redis.evalsha(sha, 1, key) };
    },
  },
  'catraca tryAcquire + release': outbound('tryAcquire', RATE),
  'catraca acquire + release': outbound('acquire', RATE_AND_SLOTS),
  'Bottleneck schedule': {
    open(redis) {
      const connection = bottleneckConnection(redis);
      const group = new Bottleneck.Group({ connection, maxConcurrent: HIGH_LIMIT });
      return {
        operate: (key) => group.key(key).schedule(() => Promise.resolve()),
      };
    },
  },
};
