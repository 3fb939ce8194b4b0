import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { startRedis } from '@catraca/local-servers';
import { Platform } from '../platform.js';
import { loadSettings } from '../settings/settings.js';
import { Cache } from './cache.js';
import { createRedis } from './connect.js';
import { Locks } from './locks.js';

let server;
let redis;
beforeEach(async () => {
  server = await startRedis();
  redis = (await createRedis(server.address, {})).on('error', () => undefined);
  await once(redis, 'ready');
});
afterEach(async () => {
  redis.disconnect();
  await server.dispose();
});

const ran = async () => 'ran';

test('a task keeps its lock past the lease, and frees it however it ends', async () => {
  const [mine, theirs] = [new Locks(redis, ''), new Locks(redis, '')];
  const failing = mine.runAlone('task', async () => {
    await sleep(3500);
    throw new Error(
      `the rival ${await theirs.runAlone('task', ran)}, another task ${await theirs.runAlone('other', ran)}`,
    );
  });
  await expect(failing).rejects.toThrow('the rival undefined, another task ran');
  expect(await theirs.runAlone('task', ran)).toBe('ran');
});

test('a task goes on when Redis stops, and the next runs unlocked', async () => {
  const locks = new Locks(redis, '');
  expect(await locks.runAlone('task', () => server.kill().then(ran))).toBe('ran');
  expect(await locks.runAlone('task', ran)).toBe('ran');
});

test('once Redis has gone silent, the cache misses without waiting for it', async () => {
  const cache = new Cache(redis);
  await cache.write([['key', 'value']], 60);
  expect(await cache.read(['key', 'other'])).toEqual(['value', null]);
  server.freeze();
  expect(await cache.read(['key'])).toEqual([null]);
  const nextTurn = new Promise((resolve) => setImmediate(resolve, 'it waited'));
  expect(await Promise.race([cache.read(['key']), nextTurn])).toEqual([null]);
});

test('an embedded database does not use the Redis cache, which a restore would leave stale', async () => {
  await redis.set('key', 'from before the restore');
  const dummy = 'x'.repeat(32);
  const platform = await Platform.open(
    loadSettings({ REDIS_URL: server.address, CATRACA_SECRET: dummy, CATRACA_ADMIN_TOKEN: dummy }),
  );
  const read = Promise.all([platform.redis.get('key'), platform.cache.read(['key'])]);
  expect(await read.finally(() => platform.close())).toEqual(['from before the restore', [null]]);
});
