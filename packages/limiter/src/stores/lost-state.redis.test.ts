import { bucket, calendar, concurrency, drain, eventually, NOON } from '../../test/helpers.js';
import { on, rolling, stopDate, TablePersistence } from '../../test/helpers.js';
import { onTestClock, useRedis } from '../../test/redis.js';
import { Limiter, RedisStore } from '../index.js';

const redis = useRedis();
const api = on('api', rolling(5, '1m'));

/** A permit's life and a call's default timeout. */
const LAST_ARRIVAL = NOON + 32_000;

let clock, persistence;

function startProcess(options = { persistence }) {
  const store = new RedisStore(onTestClock(redis.admin), options);
  return new Limiter({ store, storeTimeoutMs: 60_000 });
}

beforeEach(() => {
  clock = stopDate();
  persistence = new TablePersistence();
});
afterEach(() => jest.restoreAllMocks());

test.each([
  [rolling(5, '1m'), LAST_ARRIVAL + 60_000],
  [bucket(1, '1s', 5), LAST_ARRIVAL + 5_000],
  [calendar(5, 'hour'), NOON + 3_600_000],
  [concurrency(5), NOON + 10_000],
])('after a flush, %j counts as spent even for a process that just started', async (rule, end) => {
  const limit = on('api', rule);
  expect(await drain(startProcess(), limit, { most: 1 })).toBe(1);
  await redis.admin.flushall();

  const fresh = startProcess();
  expect(await fresh.tryAcquire(limit)).toMatchObject({ reason: 'state-lost', rule, retryAt: end });
  clock.now = end - 1;
  expect(await drain(fresh, limit)).toBe(0);
  clock.now = end;
  expect(await drain(fresh, limit, { most: 5 })).toBe(5);
});

test('a loss just before a period ends makes the next period count as spent too', async () => {
  const limit = on('api', calendar(5, 'hour'));
  const limiter = startProcess();
  clock.now = NOON - 1_000;
  await drain(limiter, limit, { most: 1 });
  await redis.admin.flushall();
  expect(await drain(limiter, limit)).toBe(0);
  clock.now = NOON + 60_000;
  expect(await limiter.tryAcquire(limit)).toMatchObject({ retryAt: NOON + 3_600_000 });
});

test('a restart from a snapshot is a loss, although the marker is still there', async () => {
  await drain(startProcess(), api, { most: 1 });
  await redis.admin.save();
  await redis.server.kill();
  await redis.server.start();
  expect(await redis.admin.exists('limiter:marker')).toBe(1);
  expect(await startProcess().tryAcquire(api)).toMatchObject({ reason: 'state-lost' });
});

test('restarting the processes alone is no loss', async () => {
  await drain(startProcess(), api, { most: 2 });
  expect(await drain(startProcess(), api)).toBe(3);
});

test('an operator can lift the wait, but blocks come back', async () => {
  await startProcess().block('blocked', NOON + 7_200_000);
  await redis.admin.flushall();
  const [operator, worker] = [startProcess(), startProcess()];
  expect((await worker.status(api)).refusal).toMatchObject({ reason: 'state-lost' });

  await operator.liftLossWait();
  expect(await drain(worker, api)).toBe(5);
  expect(await worker.tryAcquire(on('blocked'))).toMatchObject({ retryAt: NOON + 7_200_000 });

  await redis.admin.flushall();
  expect(await worker.tryAcquire(api)).toMatchObject({ reason: 'state-lost' });
});

test('a block that was lifted does not come back after a loss', async () => {
  const limiter = startProcess();
  for (const key of ['lifted', 'kept']) await limiter.block(key, NOON + 7_200_000);
  await limiter.liftBlock('lifted');
  await redis.admin.flushall();
  expect((await startProcess().status(on('lifted'))).blockedUntil).toBeNull();
  expect((await startProcess().status(on('kept'))).blockedUntil).toBe(NOON + 7_200_000);
});

test('a block given while Redis is down is there when it returns', async () => {
  const client = redis.connect();
  await eventually(() => client.status === 'ready');
  const doomed = new Limiter({ store: new RedisStore(client, { persistence }) });
  await doomed.status(api);
  client.disconnect();
  await redis.server.kill();
  await doomed.block('blocked', NOON + 7_200_000);
  await doomed.close();

  await redis.server.start();
  expect(await startProcess().tryAcquire(on('blocked'))).toMatchObject({ reason: 'blocked' });
});

test('a process whose clock is ahead forgets no block', async () => {
  await startProcess().block('blocked', NOON + 7_200_000);
  clock.now = NOON + 86_400_000;
  const store = new RedisStore(onTestClock(redis.admin, -86_400_000), { persistence });
  const ahead = new Limiter({ store, storeTimeoutMs: 60_000 });
  await ahead.block('other', NOON + 1000);
  await redis.admin.flushall();
  expect(await ahead.tryAcquire(on('blocked'))).toMatchObject({ retryAt: NOON + 7_200_000 });
});

describe('without persistence', () => {
  test('a first start opens after two seconds', async () => {
    const limiter = startProcess({});
    expect(await limiter.tryAcquire(api)).toMatchObject({ retryAfterMs: 2_000 });
    clock.now += 2_000;
    expect(await drain(limiter, api)).toBe(5);
  });

  test('an older process corrects a new one that mistook a loss for a first start', async () => {
    const witness = startProcess({});
    await witness.liftLossWait();
    await drain(witness, api);
    await redis.admin.flushall();

    const newcomer = startProcess({});
    clock.now += 1;
    expect(await drain(newcomer, api)).toBe(0);
    expect(await drain(witness, api)).toBe(0);
    clock.now += 5_000;
    expect(await newcomer.tryAcquire(api)).toMatchObject({ reason: 'state-lost' });
  });
});
