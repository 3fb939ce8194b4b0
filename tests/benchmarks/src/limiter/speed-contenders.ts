import { InboundLimiter, RedisStore, type Limit, type Rule } from '@catraca/limiter';
import Bottleneck from 'bottleneck';
import type { Redis } from 'ioredis';
import { RateLimiterRedis } from 'rate-limiter-flexible';
import { bottleneckConnection, openLimiter } from './clients.js';

/** Never reached, so every operation does the work of a grant. */
const HIGH_LIMIT = 1e9;

const RATE: Rule[] = [{ kind: 'rolling', limit: HIGH_LIMIT, window: '1s' }];
const RATE_AND_SLOTS: Rule[] = [...RATE, { kind: 'concurrency', limit: HIGH_LIMIT }];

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

export type ContenderName =
  | 'inbound tryAcquire'
  | 'outbound tryAcquire, release'
  | 'outbound acquire, release'
  | 'rate-limiter-flexible'
  | 'rate-limiter-flexible, auto-pipelined'
  | 'Bottleneck';

export const SPEED_CONTENDERS: Record<ContenderName, Contender> = {
  'inbound tryAcquire': {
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
  'rate-limiter-flexible': { open: flexible },
  'rate-limiter-flexible, auto-pipelined': { open: flexible, autoPipelining: true },
  'outbound tryAcquire, release': outbound('tryAcquire', RATE),
  'outbound acquire, release': outbound('acquire', RATE_AND_SLOTS),
  Bottleneck: {
    open(redis) {
      const connection = bottleneckConnection(redis);
      const group = new Bottleneck.Group({ connection, maxConcurrent: HIGH_LIMIT });
      return {
        operate: (key) => group.key(key).schedule(() => Promise.resolve()),
      };
    },
  },
};
