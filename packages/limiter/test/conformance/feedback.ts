import { calendar, concurrency, drain, NOON, on, rolling } from '../helpers.js';

export function feedbackConformance(world) {
  const api = on('api', rolling(10));

  test('a block holds for every process, and is never shortened', async () => {
    const other = world.join().limiter;
    await world.limiter.block('api', new Date(NOON + 60_000));
    await other.block('api', NOON + 1_000);
    expect(await other.tryAcquire(api)).toMatchObject({
      reason: 'blocked',
      retryAt: NOON + 60_000,
    });
    world.clock.now += 60_000;
    expect(await drain(other, api)).toBe(10);
  });

  test('a lifted block ends for every process, and spares other keys and the counts', async () => {
    await drain(world.limiter, api, { most: 4 });
    for (const key of ['api', 'other']) await world.limiter.block(key, NOON + 60_000);
    await world.limiter.liftBlock('api');
    const other = world.join().limiter;
    expect(await drain(other, api)).toBe(6);
    expect(await other.tryAcquire(on('other', rolling(1)))).toMatchObject({ reason: 'blocked' });
  });

  test('floods of 429s cut the pace far below a tenth, and it still recovers', async () => {
    const { limiter, clock } = world;
    const wide = on('api', rolling(2_000));
    for (let step = 0; step < 5; step += 1) {
      const permits = [];
      for (; permits.length < 12; clock.now += 50) permits.push(await limiter.acquire(wide));
      await Promise.all(permits.map((permit) => permit.release({ status: 429 })));
      clock.now += 1_002;
    }
    expect((await limiter.status(wide)).pace).toBeLessThan(0.005);
    clock.now += 60_000;
    expect((await limiter.status(wide)).pace).toBe(1);
  });

  test('a block starts before the slot is freed, on the key that it names', async () => {
    const account = on('account', concurrency(1));
    const permit = await world.limiter.acquire([api, account]);
    const next = world.limiter.tryAcquire([api, account], { maxWaitMs: 20_000 });
    await permit.release({ headers: { 'retry-after': '120' }, key: 'account' });
    expect(await next).toMatchObject({ reason: 'blocked', key: 'account' });
    expect((await next).retryAt).toBeGreaterThan(NOON + 120_000);
    expect(await drain(world.limiter, api)).toBe(9);
  });

  test('many 429s together slow every process down once, and the key recovers', async () => {
    const { limiter, clock } = world;
    const permits = await Promise.all([1, 2, 3].map(() => limiter.acquire(api)));
    for (const permit of permits) await permit.release({ status: 429 });
    const other = world.join().limiter;
    expect(await drain(other, api)).toBe(5);
    expect(await other.tryAcquire(api)).toMatchObject({ reason: 'slowed' });
    clock.now += 10_000;
    expect(await drain(other, api)).toBe(10);
  });

  test('a slowed daily rule does not send callers away until tomorrow', async () => {
    const daily = on('api', calendar(10, 'day'));
    await drain(world.limiter, daily, { most: 8 });
    await (await world.limiter.acquire(daily)).release({ status: 429 });
    expect(await world.limiter.tryAcquire(daily)).toMatchObject({ retryAfterMs: 60_000 });
  });

  test('status gives what runs, what is used and when there is room', async () => {
    const limit = on('api', rolling(4, '1h'), concurrency(5));
    await drain(world.limiter, limit, { most: 3 });
    expect(await world.limiter.status(limit)).toMatchObject({ nextFreeAt: NOON, refusal: null });
    await world.join().limiter.acquire(limit);
    expect(await world.limiter.status(limit)).toMatchObject({
      running: 1,
      queued: 0,
      pace: 1,
      blockedUntil: null,
      nextFreeAt: NOON + 3_600_001,
      refusal: { reason: 'rule' },
      rules: [
        { rule: rolling(4, '1h'), limit: 4, used: 4, usedRatio: 1, warning: true },
        { rule: concurrency(5), limit: 5, used: 1, usedRatio: 0.2, warning: false },
      ],
    });
  });

  test('warns once as a long window reaches 80%, and never for a short one', async () => {
    const onWarning = jest.fn();
    const { limiter } = world.join({ onWarning });
    const limit = on('api', rolling(10), calendar(10, 'hour'));
    await drain(limiter, limit, { most: 7 });
    expect(onWarning).not.toHaveBeenCalled();
    await drain(limiter, limit);
    expect(onWarning.mock.calls).toEqual([
      [{ key: 'api', rule: calendar(10, 'hour'), used: 8, limit: 10 }],
    ]);
  });
}
