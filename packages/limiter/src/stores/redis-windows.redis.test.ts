import fc from 'fast-check';
import { NOON, on, rolling, stopDate } from '../../test/helpers.js';
import { formOf, onTestClock, useRedis } from '../../test/redis.js';
import { planRequest } from '../inbound/inbound-limiter.js';
import { MemoryStore, RedisStore } from '../index.js';

const redis = useRedis();
afterEach(() => jest.restoreAllMocks());

/** What release 0.2.0 stored for a rule of one minute: 2 requests at noon, 1 after 10 s and 1 after 20 s. */
const RELEASED_STATE = Buffer.from(
  'hKlleHBpcmVzQXTPAAADdQnZGoCmZm9ybWF0AaZtZXRlcnOBtnJlcXVlc3RzOnJvbGxpbmc6NjAwMDCIp2VudHJpZXPZMAAA' +
    'EL9OqItCAAAAAAAAAEAAgEjATqiLQgAAAAAAAPA/AACBwU6oi0IAAAAAAADwP6V0b3RhbASkdHlwZaNsb2emc3Bhbk1zzepg' +
    'p3NsaWNlTXPNAlinbmFtZWRBdM8AAAN1CdgwIKljcmVhdGVkQXTPAAADdQnX4gCkdW5pdKhyZXF1ZXN0c6xibG9ja2VkVW50aWwA',
  'base64',
);

async function hit(store, rule, count, cost = 1) {
  const plan = planRequest(on('a', rule), cost);
  const { outcomes } = await store.apply({
    operations: [{ op: 'hit', plan, count, wantsRooms: true }],
  });
  return outcomes[0];
}

test('a window never passes its limit, wastes at most a slice, and answers as memory does', async () => {
  const clock = stopDate();
  const client = onTestClock(redis.admin);
  const seen = new Set();
  const step = fc.record({
    // In thousandths of the span.
    after: fc.oneof(fc.nat(12), fc.nat(12), fc.nat(300), fc.constantFrom(999, 1_000)),
    count: fc.integer({ min: 1, max: 4 }),
    cost: fc.integer({ min: 1, max: 3 }),
    limit: fc.constantFrom(30, 30, 30, 8),
  });
  const histories = fc.asyncProperty(
    fc.constantFrom(7, 150, 1_000, 60_000, 366 * 86_400_000),
    fc.constantFrom(1, 300, 3e10),
    fc.array(step, { minLength: 20, maxLength: 80, size: 'max' }),
    async (spanMs, scale, steps) => {
      await redis.admin.flushall();
      clock.now = NOON;
      const [memory, lua] = [new MemoryStore(), new RedisStore(client)];
      const window = spanMs > 1e9 ? '366d' : `${spanMs}ms`;
      const history = [];
      const spentIn = (ms) =>
        history.reduce((sum, it) => sum + (it.at > clock.now - ms ? it.spent : 0), 0);
      for (const { after, count, cost, limit } of steps) {
        clock.now += Math.round((after * spanMs) / 1_000);
        const request = [rolling(limit * scale, window), count, cost * scale];
        const outcome = await hit(lua, ...request);
        history.push({ at: clock.now, spent: outcome.admitted * cost });
        expect(outcome).toEqual(await hit(memory, ...request));
        if (outcome.admitted > 0) expect(spentIn(spanMs)).toBeLessThanOrEqual(limit);
        if (outcome.wait) expect(spentIn(spanMs * 1.01 + 1) + cost).toBeGreaterThan(limit);
        seen.add(outcome.admitted === count ? 'all' : outcome.admitted > 0 ? 'some' : 'none');
      }
    },
  );
  await fc.assert(histories, { seed: 1, numRuns: 50 });
  expect(seen).toEqual(new Set(['all', 'some', 'none']));
});

test('a clock that steps back frees nothing', async () => {
  const clock = stopDate();
  const store = new RedisStore(onTestClock(redis.admin));
  await hit(store, rolling(3), 2);
  clock.now -= 5_000;
  expect(await hit(store, rolling(3), 2)).toMatchObject({
    admitted: 1,
    wait: { until: NOON + 1_000 },
  });
});

test('what an earlier release counted still counts, and leaves on time', async () => {
  const clock = stopDate(NOON + 20_100);
  await redis.admin.set('limiter:key:a', RELEASED_STATE, 'PXAT', NOON + 80_000);
  const store = new RedisStore(onTestClock(redis.admin));
  const rule = rolling(5, '1m');
  expect(await hit(store, rule, 9)).toMatchObject({ admitted: 1, wait: { until: NOON + 60_000 } });
  expect(await formOf(redis.admin, 'a')).toBe('window');
  expect(await redis.admin.pexpiretime('limiter:key:a')).toBeGreaterThanOrEqual(NOON + 80_100);
  clock.now = NOON + 60_000;
  expect(await hit(store, rule, 9)).toMatchObject({ admitted: 2, wait: { until: NOON + 70_000 } });
});

test('a busy window stays small, and expires within a slice of its last request leaving', async () => {
  const clock = stopDate();
  const store = new RedisStore(onTestClock(redis.admin));
  for (let request = 0; request < 400; request++, clock.now += 7) {
    await hit(store, rolling(1_000), 1);
    const lateMs = (await redis.admin.pexpiretime('limiter:key:a')) - (clock.now + 1_000);
    expect([lateMs >= 0, lateMs <= 10]).toEqual([true, true]);
  }
  expect(await redis.admin.strlen('limiter:key:a')).toBeLessThan(500);
});
