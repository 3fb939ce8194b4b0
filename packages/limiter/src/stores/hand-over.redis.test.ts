import { bucket, drain, on, rolling, TablePersistence } from '../../test/helpers.js';
import { useRedis } from '../../test/redis.js';
import { DurableStore, Limiter, RedisStore } from '../index.js';

const redis = useRedis();

let persistence;
beforeEach(() => (persistence = new TablePersistence()));

const alone = () => new Limiter({ store: new DurableStore(persistence) });
const onRedis = () =>
  new Limiter({ store: new RedisStore(redis.admin, { persistence }), storeTimeoutMs: 60_000 });

test.each([rolling(5, '1h'), bucket(1, '1h', 5)])(
  'what one process spent of %j stays spent on Redis, and the rest is given out once',
  async (rule) => {
    const [limit, before] = [on('api', rule), alone()];
    expect(await drain(before, limit, { most: 2 })).toBe(2);
    // A call that was under way when the process ended.
    await before.acquire(limit);

    const counts = await Promise.all([onRedis(), onRedis()].map((it) => drain(it, limit)));
    expect(counts[0] + counts[1]).toBe(2);
    expect(await drain(onRedis(), limit)).toBe(0);
  },
);

test('a count that was lost before Redis took over is still lost', async () => {
  await DurableStore.markLost(persistence);
  const limit = on('api', rolling(5, '1h'));
  const { reason, retryAt } = await alone().tryAcquire(limit);
  expect(reason).toBe('state-lost');
  expect(await onRedis().tryAcquire(limit)).toMatchObject({ reason, retryAt });
});
