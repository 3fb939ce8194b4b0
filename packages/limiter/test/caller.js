// A process that calls the test's provider through the built package, until its parent leaves.
import { once } from 'node:events';
import { get } from 'node:http';
import { Redis } from 'ioredis';
import { FilePersistence, Limiter, RedisStore } from '../dist/index.js';

const { redisUrl, client, folder, settings, limit, callers, url } = JSON.parse(process.argv[2]);
const redis = new Redis(redisUrl, { retryStrategy: () => 50, ...client });
redis.on('error', () => undefined);
const store = new RedisStore(redis, { persistence: new FilePersistence(folder) });
const limiter = new Limiter({ store, ...settings });

async function call({ signal }) {
  const [response] = await once(get(url, { signal }), 'response');
  response.resume();
}

async function keepCalling() {
  for (;;) await limiter.schedule(limit, call).catch(() => undefined);
}

process.once('disconnect', () => process.exit());
await Promise.all(Array.from({ length: callers }, keepCalling));
