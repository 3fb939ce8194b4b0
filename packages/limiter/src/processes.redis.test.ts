import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { concurrency, eventually, on, rolling } from '../test/helpers.js';
import { FAIL_FAST, useRedis } from '../test/redis.js';
import { FilePersistence, Limiter, RedisStore } from './index.js';

const CALLER = fileURLToPath(new URL('../test/caller.js', import.meta.url).href);

const redis = useRedis();
let folder, provider, children, handle;

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'limiter-processes-'));
  children = [];
  provider = createServer((request, response) => handle(request.url.slice(1), response));
  await once(provider.listen(0, '127.0.0.1'), 'listening');
});

afterEach(async () => {
  await Promise.all(children.map(kill));
  provider.closeAllConnections();
  provider.close();
  await rm(folder, { recursive: true });
});

function startCaller(name, options) {
  const url = `http://127.0.0.1:${provider.address().port}/${name}`;
  const argument = JSON.stringify({ redisUrl: redis.server.address, folder, url, ...options });
  const child = fork(CALLER, [argument], { execArgv: [] });
  children.push(Object.assign(child, { exited: once(child, 'exit') }));
  return child;
}

function kill(child) {
  child.kill('SIGKILL');
  return child.exited;
}

function observer() {
  const store = new RedisStore(redis.admin, { persistence: new FilePersistence(folder) });
  return new Limiter({ store, storeTimeoutMs: 60_000 });
}

test('four processes never pass 100 a second at the provider, whatever befalls them', async () => {
  const arrivals = [];
  handle = (name, response) =>
    setTimeout(() => {
      arrivals.push({ name, time: performance.now() });
      response.end();
    }, Math.random() * 80);
  const api = on('api', rolling(100));
  // A forgotten call arrives within 3 s: a permit's life, which is half the lease, and the timeout.
  const settings = { leaseMs: 2_000, timeoutMs: 2_000 };
  const start = (name, client?) => startCaller(name, { limit: api, callers: 40, settings, client });
  const busiestSecond = (since) => {
    const times = arrivals.slice(since).map(({ time }) => time);
    return Math.max(
      ...times.map((from) => times.filter((t) => t >= from && t < from + 1_000).length),
    );
  };
  const saturate = async (...names) => {
    const since = arrivals.length;
    const hasCalled = (name) => arrivals.slice(since).some((arrival) => arrival.name === name);
    await eventually(() => arrivals.length >= since + 250 && names.every(hasCalled));
    await eventually(() => busiestSecond(since) >= 90);
    expect(busiestSecond(0)).toBeLessThanOrEqual(100);
  };

  const [doomed, frozen] = [start('a'), start('b'), start('c', FAIL_FAST), start('d', FAIL_FAST)];
  await saturate('a', 'b', 'c', 'd');

  // Idle until the window is empty, then all start at once.
  await observer().block('api', Date.now() + 2_500);
  await sleep(2_000);
  await saturate();

  await kill(doomed);
  start('e');
  await saturate('e');

  // Redis answers only once the waiter is frozen, so its permits are stale when it wakes.
  redis.server.freeze();
  await sleep(1_200);
  frozen.kill('SIGSTOP');
  redis.server.thaw();
  await Promise.all([sleep(4_500), saturate()]);
  frozen.kill('SIGCONT');
  await saturate('b');

  start('f', FAIL_FAST);
  await redis.admin.flushall();
  await saturate('f');

  // Nobody who knew the old Redis is left to tell the newcomers.
  await Promise.all([redis.server.kill(), ...children.map(kill)]);
  for (const name of ['g', 'h', 'i', 'j']) start(name, name < 'i' ? FAIL_FAST : {});
  await redis.server.start();
  await saturate('g', 'h', 'i', 'j');
}, 240_000);

describe('a slot', () => {
  const slot = on('slot', concurrency(1));
  const hold = (name, settings) =>
    startCaller(name, { limit: slot, callers: 1, settings: { timeoutMs: 600_000, ...settings } });

  let arrivals;

  beforeEach(() => {
    arrivals = [];
    handle = (name) => arrivals.push(name);
  });

  test("of a killed holder returns within the default lease, on Redis's clock", async () => {
    const holder = hold('holder');
    await eventually(() => arrivals.length === 1);
    await kill(holder);
    const limiter = observer();
    expect(await limiter.tryAcquire(slot)).toMatchObject({ reason: 'rule' });
    await sleep(10_050);
    const permit = await limiter.tryAcquire(slot);
    expect(permit).toMatchObject({ granted: true });
    await permit.release();
  });

  test('of a live, slow holder is kept past its lease and through a flush', async () => {
    const holder = hold('holder', { leaseMs: 3_000 });
    await eventually(() => arrivals.length === 1);
    hold('rival', { leaseMs: 3_000 });
    await sleep(4_000);
    await redis.admin.flushall();
    await sleep(5_000);
    expect(arrivals).toEqual(['holder']);

    await kill(holder);
    await eventually(() => arrivals.length === 2);
    expect(arrivals).toEqual(['holder', 'rival']);
  });
});
