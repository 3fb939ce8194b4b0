import { loadDurableState } from './durable-store.js';
import type { Persistence } from './persistence.js';
import { RedisScript, type RedisClient } from './redis-script.js';

const PARTS = ['clock', 'formats', 'request', 'meter', 'storage', 'marker', 'hand-over'];
/** Redis serves nobody else while a script runs. */
const KEYS_PER_CALL = 200;

/** Gives Redis what a `DurableStore` counted in the same persistence, so that no quota starts fresh. */
export async function handOver(
  redis: RedisClient,
  persistence: Persistence,
  prefix: string,
): Promise<void> {
  const { states, lostAt } = await loadDurableState(persistence);
  if (states.size === 0 && lostAt === undefined) return;
  const script = new RedisScript(redis, PARTS);
  const waiting = [...states];
  do {
    const some = waiting.splice(0, KEYS_PER_CALL);
    await script.run(
      [`${prefix}:marker`, ...some.map(([key]) => `${prefix}:key:${key}`)],
      JSON.stringify({ states: some.map(([, state]) => state), lostAt, firstStartWaitMs: 0 }),
    );
  } while (waiting.length > 0);
}
