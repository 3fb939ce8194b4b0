import type { Redis } from 'ioredis';

const MEMORY_CHECK_INTERVAL_MS = 1000;
const SHARE_OF_MAXMEMORY = 0.75;
const BUDGET_WITHOUT_MAXMEMORY = 512 * 2 ** 20;
/** One command, where a pipeline would cost the client more than Redis. */
const SET_ALL =
  "for i, key in ipairs(KEYS) do redis.call('SET', key, ARGV[i + 1], 'EX', ARGV[1]) end";

/**
 * Caches answers that the database holds too. Without Redis every read misses. Writes
 * are skipped before Redis fills, because the limiter's state lives there and must never be refused.
 */
export class Cache {
  private memoryCheck = { at: -Infinity, hasRoom: Promise.resolve(false) };

  constructor(private readonly redis: Redis | undefined) {}

  async read(keys: string[]): Promise<(string | null)[]> {
    const misses = keys.map(() => null);
    if (this.redis?.status !== 'ready' || keys.length === 0) return misses;
    return this.redis.mget(keys).catch(() => misses);
  }

  /** Never rejects. */
  async write(entries: [key: string, value: string][], ttlSeconds: number): Promise<void> {
    const { redis } = this;
    if (redis?.status !== 'ready' || entries.length === 0 || !(await this.hasRoom(redis))) return;
    const [keys, values] = [entries.map(([key]) => key), entries.map(([, value]) => value)];
    await redis.eval(SET_ALL, keys.length, ...keys, ttlSeconds, ...values).catch(() => undefined);
  }

  private hasRoom(redis: Redis): Promise<boolean> {
    const now = performance.now();
    if (now - this.memoryCheck.at > MEMORY_CHECK_INTERVAL_MS) {
      this.memoryCheck = {
        at: now,
        hasRoom: redis.info('memory').then(isUnderBudget, () => false),
      };
    }
    return this.memoryCheck.hasRoom;
  }
}

function isUnderBudget(info: string): boolean {
  const field = (name: string): number =>
    Number(new RegExp(`^${name}:(\\d+)`, 'm').exec(info)?.[1]);
  const budget = field('maxmemory') * SHARE_OF_MAXMEMORY || BUDGET_WITHOUT_MAXMEMORY;
  return field('used_memory') < budget;
}
