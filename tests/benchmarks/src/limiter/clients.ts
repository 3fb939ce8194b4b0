import { Limiter, RedisStore } from '@catraca/limiter';
import Bottleneck from 'bottleneck';
import { Redis } from 'ioredis';

/** The Redis is new, so the wait that guards against an unnoticed loss is lifted. */
export async function openLimiter(redis: Redis): Promise<Limiter> {
  const limiter = new Limiter({ store: new RedisStore(redis) });
  await limiter.liftLossWait();
  return limiter;
}

export function bottleneckConnection(redis: Redis): Bottleneck.IORedisConnection {
  return new Bottleneck.IORedisConnection({ client: redis, Redis });
}

export async function loadScript(redis: Redis, source: string): Promise<string> {
  return (await redis.script('LOAD', source)) as string;
}
