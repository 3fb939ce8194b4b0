import { storeConformance } from '../../test/conformance/index.js';
import { calendar, drain, eventually, NOON, on, rolling } from '../../test/helpers.js';
import { stopDate, TablePersistence } from '../../test/helpers.js';
import { FAIL_FAST, onTestClock, useRedis } from '../../test/redis.js';
import { InboundLimiter, Limiter, RedisStore } from '../index.js';

const redis = useRedis();
const api = on('api', rolling(5, '1h'));
const storeOn = (client, options = {}) =>
  new RedisStore(client, { persistence: new TablePersistence(), ...options });
const limiterOn = (client, options?) =>
  new Limiter({ store: storeOn(client, options), storeTimeoutMs: 60_000 });

afterEach(() => jest.restoreAllMocks());

describe('conformance', () => storeConformance(() => storeOn(onTestClock(redis.admin))));

test.each([
  ['a default client', {}],
  ['a client that fails fast', { ...FAIL_FAST, socketTimeout: 60_000 }],
  ['a lazy client', { lazyConnect: true }],
  ['a client with a key prefix', { keyPrefix: 'app:' }],
])('works with %s that is not connected yet', async (_, options) => {
  expect(await drain(limiterOn(redis.connect(options)), api)).toBe(5);
});

test('prefixes keep limiters apart', async () => {
  expect(await drain(limiterOn(redis.admin, { prefix: 'a' }), api)).toBe(5);
  expect(await drain(limiterOn(redis.admin, { prefix: 'b' }), api)).toBe(5);
});

test('idle keys expire', async () => {
  await drain(limiterOn(redis.admin), [api, on('brief', rolling(5, '200ms'))], { most: 1 });
  await eventually(async () => !(await redis.admin.exists('limiter:key:brief')));
  expect(await redis.admin.pttl('limiter:key:api')).toBeGreaterThan(3_500_000);
});

test('a million a day, spread over the day, takes a few kilobytes', async () => {
  const clock = stopDate();
  const limiter = limiterOn(onTestClock(redis.admin));
  const daily = on('api', rolling(1_000_000, '1d'));
  for (let call = 0; call < 500; call++) {
    expect(await drain(limiter, daily, { most: 1, cost: 2_000 })).toBe(1);
    clock.now += 172_000;
  }
  expect(await drain(limiter, daily)).toBe(0);
  expect(await redis.admin.strlen('limiter:key:api')).toBeLessThan(3_000);
});

test("calendar periods follow Redis's clock, not the caller's", async () => {
  stopDate();
  const limiter = limiterOn(onTestClock(redis.admin, 90 * 60_000));
  const hourly = on('api', calendar(2, 'hour'));
  expect(await drain(limiter, hourly)).toBe(2);
  expect(await limiter.tryAcquire(hourly)).toMatchObject({ retryAt: NOON + 120 * 60_000 });
});

test('an eviction policy is refused for outbound limits, and fine for inbound ones', async () => {
  await redis.admin.config('SET', 'maxmemory-policy', 'allkeys-lru');
  try {
    await expect(limiterOn(redis.admin).acquire(api)).rejects.toMatchObject({
      code: 'store_unsuitable',
      message: expect.stringMatching(/allkeys-lru.*set noeviction$/),
    });
    const onStoreError = jest.fn();
    const store = storeOn(redis.admin);
    await new InboundLimiter({ store, onStoreError, storeTimeoutMs: 60_000 }).tryAcquire(api);
    expect(onStoreError).not.toHaveBeenCalled();
  } finally {
    await redis.admin.config('SET', 'maxmemory-policy', 'noeviction');
  }
});

describe.each([
  ['a default client', {}],
  ['a client that fails fast', FAIL_FAST],
])('with %s', (_, options) => {
  test('outbound calls stop while Redis is frozen, and a release made meanwhile arrives', async () => {
    const store = storeOn(redis.connect(options));
    const limiter = new Limiter({ store, storeTimeoutMs: 500 });
    const slot = on('api', { kind: 'concurrency', limit: 1 });
    const permit = await limiter.acquire(slot, { holdSlotToDeadline: true, timeoutMs: 600_000 });
    redis.server.freeze();
    await permit.release();
    expect(await limiter.tryAcquire(slot)).toMatchObject({ reason: 'store-unavailable' });
    const waiting = limiter.schedule(slot, () => 'called');
    redis.server.thaw();
    expect(await waiting).toBe('called');
    await limiter.close();
  });

  test('inbound limits are shared, go on alone without Redis, and are reset by its loss', async () => {
    const [one, two] = [1, 2].map(
      () =>
        new InboundLimiter({
          store: new RedisStore(redis.connect(options)),
          storeTimeoutMs: 5_000,
        }),
    );
    const admitted = async (limiter, count) => {
      const answers = await Promise.all(
        Array.from({ length: count }, () => limiter.tryAcquire(api)),
      );
      return answers.filter(({ granted }) => granted).length;
    };
    expect([await admitted(one, 3), await admitted(two, 3)]).toEqual([3, 2]);

    await redis.server.kill();
    expect([await admitted(one, 9), await admitted(two, 9)]).toEqual([5, 5]);

    await redis.server.start();
    await eventually(async () => (await admitted(one, 1)) === 1);
    expect(await admitted(one, 9)).toBe(4);
    expect(await redis.admin.keys('*')).toEqual(['limiter:key:api']);
  });
});
