import { InboundLimiter } from '../../src/index.js';
import { bucket, calendar, concurrency, drain, NOON, on, rolling } from '../helpers.js';

export function ruleConformance(world) {
  test('rolling: grants the limit, and again one window after the replies', async () => {
    const { limiter, clock } = world;
    const api = on('api', rolling(5));
    expect(await drain(limiter, api, { most: 2 })).toBe(2);
    clock.now += 400;
    expect(await drain(limiter, api)).toBe(3);
    expect(await limiter.tryAcquire(api)).toEqual({
      granted: false,
      reason: 'rule',
      key: 'api',
      rule: rolling(5),
      retryAt: NOON + 1_001,
      retryAfterMs: 601,
    });
    clock.now = NOON + 1_000;
    expect(await drain(limiter, api)).toBe(0);
    clock.now += 1;
    expect(await drain(limiter, api)).toBe(2);
  });

  test.each([
    ['hour', 'Asia/Kathmandu', '2090-06-15T12:00Z', '2090-06-15T12:15Z'],
    ['minute', undefined, '2090-06-15T12:00:20Z', '2090-06-15T12:01Z'],
    ['day', 'America/Sao_Paulo', '2090-06-15T12:00Z', '2090-06-16T03:00Z'],
    ['day', 'America/New_York', '2090-03-12T05:00Z', '2090-03-13T04:00Z'],
    ['day', 'America/New_York', '2090-11-05T04:00Z', '2090-11-06T05:00Z'],
    ['month', undefined, '2092-02-01T00:00Z', '2092-03-01T00:00Z'],
    ['month', 'America/Sao_Paulo', '2090-12-01T03:00Z', '2091-01-01T03:00Z'],
    ['month', 'Europe/Berlin', '2090-09-30T22:00Z', '2090-10-31T23:00Z'],
    ['month', 'Asia/Kathmandu', '2090-06-30T18:14Z', '2090-06-30T18:15Z'],
  ])('calendar: the %s in %s around %s ends at %s', async (period, zone, start, end) => {
    const { limiter, clock } = world;
    const api = on('api', calendar(3, period, zone));
    clock.now = Date.parse(start);
    expect(await drain(limiter, api)).toBe(3);
    clock.now = Date.parse(end) - 1;
    expect(await limiter.tryAcquire(api)).toMatchObject({ retryAt: Date.parse(end) });
    clock.now += 1;
    expect(await drain(limiter, api)).toBe(3);
  });

  test('calendar: a busy month is counted exactly, and a new daily rule knows its day', async () => {
    const { limiter, clock } = world;
    const api = on('api', calendar(150, 'month', 'America/Sao_Paulo'));
    const [start, end] = ['2090-07-01T03:00Z', '2090-08-01T03:00Z'].map(Date.parse);
    for (let call = 0; call < 148; call++) {
      clock.now = start + call * 5 * 3_600_000;
      await drain(limiter, api, { most: 1 });
    }
    clock.now = end - 2;
    const today = await limiter.status(on('api', calendar(9, 'day', 'America/Sao_Paulo')));
    expect(today.rules[0].used).toBe(4);
    expect(await drain(limiter, api)).toBe(2);
    clock.now = end;
    expect((await limiter.status(api)).rules[0].used).toBe(0);
  });

  test('calendar: a call in flight across the boundary counts in both periods', async () => {
    const { limiter, clock } = world;
    const api = on('api', calendar(3, 'minute'));
    clock.now = NOON - 100;
    const permit = await limiter.acquire(api);
    expect(await drain(limiter, api)).toBe(2);
    clock.now = NOON + 100;
    await permit.release();
    expect(await drain(limiter, api)).toBe(2);
  });

  test('bucket: gives its burst, then its rate, and saves up no more than the burst', async () => {
    const { limiter, clock } = world;
    const api = on('api', bucket(10, '1s', 4));
    expect(await drain(limiter, api)).toBe(4);
    clock.now += 250;
    expect(await drain(limiter, api)).toBe(2);
    clock.now += 60_000;
    expect(await drain(limiter, api)).toBe(4);
  });

  test('bucket: without a burst it spaces calls', async () => {
    const api = on('api', bucket(20, '1s'));
    expect(await drain(world.limiter, api)).toBe(1);
    expect(await world.limiter.tryAcquire(api)).toMatchObject({ retryAfterMs: 51 });
  });

  test('bucket: two on one key each drain at their own rate', async () => {
    const api = on('api', bucket(2, '1s', 4), bucket(100, '1s', 4));
    expect(await drain(world.limiter, api)).toBe(4);
    world.clock.now += 600;
    expect(await drain(world.limiter, api)).toBe(1);
  });

  test('concurrency: a slot is shared between processes and returns on release', async () => {
    const api = on('api', concurrency(2));
    const other = world.join().limiter;
    const first = await world.limiter.acquire(api);
    await other.acquire(api);
    expect(await other.tryAcquire(api)).toMatchObject({ reason: 'rule', rule: concurrency(2) });
    await first.release();
    expect(await other.tryAcquire(api)).toMatchObject({ granted: true });
  });

  test('several keys are taken all or nothing, and the longest wait is named', async () => {
    const { limiter } = world;
    const global = on('global', rolling(5));
    const account = (name) => on(name, rolling(3, '1m'));
    expect(await drain(limiter, [global, account('a')])).toBe(3);
    expect(await drain(limiter, [global, account('b')])).toBe(2);
    expect(await limiter.tryAcquire([global, account('a')])).toMatchObject({ key: 'a' });
    expect(await drain(limiter, account('b'))).toBe(1);
  });

  test('a margin leaves room for others', async () => {
    const { limiter } = world.join({ margin: 0.1 });
    expect(await drain(limiter, on('a', rolling(20)))).toBe(18);
    expect(await drain(limiter, { ...on('b', rolling(20)), margin: 0.5 })).toBe(10);
  });

  test.each([
    ['a higher limit', rolling(6, '1m'), rolling(10, '1m'), 4],
    ['a lower limit', rolling(6, '1m'), rolling(3, '1m'), 0],
    ['a longer window', rolling(6, '1m'), rolling(10, '1h'), 4],
    ['a calendar in place of a window', rolling(6, '1m'), calendar(10, 'day'), 4],
    ['another bucket', bucket(1, '1m', 6), bucket(1, '1h', 10), 4],
  ])('%s remembers what was spent', async (_, before, after, left) => {
    expect(await drain(world.limiter, on('api', before))).toBe(6);
    world.clock.now += 1_000;
    expect(await drain(world.limiter, on('api', after))).toBe(left);
  });

  test('callers with different rules on one key count against each other', async () => {
    const hourly = on('api', rolling(10, '1h'));
    await drain(world.limiter, hourly, { most: 1 });
    world.clock.now += 5_000;
    expect(await drain(world.limiter, on('api', rolling(6)))).toBe(6);
    expect(await drain(world.limiter, hourly)).toBe(3);
  });

  test('inbound: says what remains of each rule, and when more will', async () => {
    const limiter = new InboundLimiter({ store: world.store, storeTimeoutMs: 60_000 });
    const client = on('a', rolling(3, '1m'), bucket(1, '10s', 5), calendar(9, 'month'));
    const admit = async (limit) => {
      const { granted, quotas } = await limiter.admit(limit);
      return [granted, ...quotas.map(({ remaining, resetMs }) => [remaining, resetMs])];
    };
    const monthLeftMs = Date.parse('2090-07-01') - NOON;
    expect(await admit(client)).toEqual([true, [2, 60_000], [4, 10_000], [8, monthLeftMs]]);
    world.clock.now += 5_000;
    expect(await Promise.all([client, client, client].map(admit))).toEqual([
      [true, [1, 55_000], [3, 5_000], [7, monthLeftMs - 5_000]],
      [true, [0, 55_000], [2, 5_000], [6, monthLeftMs - 5_000]],
      [false, [0, 55_000], [2, 5_000], [6, monthLeftMs - 5_000]],
    ]);
    expect(await admit(on('no rules'))).toEqual([true]);
  });

  test('inbound: admits exactly the limit of a crowd, and says when to come back', async () => {
    const limiter = new InboundLimiter({ store: world.store, storeTimeoutMs: 60_000 });
    const crowd = (key) =>
      Promise.all(
        Array.from({ length: 30 }, () => limiter.tryAcquire(on(key, rolling(20)), { cost: 2 })),
      );
    const [first, second] = await Promise.all([crowd('a'), crowd('b')]);
    expect(first.findIndex(({ granted }) => !granted)).toBe(10);
    expect(second.filter(({ granted }) => granted)).toHaveLength(10);
    expect(first[29]).toMatchObject({ reason: 'rule', key: 'a', retryAfterMs: 1_000 });
    world.clock.now += 1_000;
    expect((await crowd('a')).filter(({ granted }) => granted)).toHaveLength(10);
  });
}
