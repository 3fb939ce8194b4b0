import { InboundLimiter, MemoryStore, RedisStore } from '@catraca/limiter';
import type { Platform } from '../platform.js';

/** Counts across all services and replicas; per process while Redis is away. */
export function inboundLimiter({ redis, settings }: Platform, name: string): InboundLimiter {
  const prefix = settings.topicPrefix + name;
  const store = redis ? new RedisStore(redis, { prefix }) : MemoryStore.steady();
  return new InboundLimiter({ store });
}
