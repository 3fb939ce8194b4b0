import { concurrency, drain, NOON, on, rolling } from '../helpers.js';

const PERMIT_LIFE_MS = 2_000;

export function permitConformance(world) {
  const tokens = on('model', rolling(1_000, '1m', { unit: 'tokens' }), rolling(100, '1m'));
  const used = async (limit) => (await world.limiter.status(limit)).rules.map((rule) => rule.used);

  test('a slow call counts until one window after its reply began', async () => {
    const { limiter, clock } = world;
    const api = on('api', rolling(1));
    const permit = await limiter.acquire(api);
    clock.now += 5_000;
    expect(await drain(limiter, api)).toBe(0);
    permit.arrived();
    expect(await limiter.tryAcquire(api)).toMatchObject({ retryAt: NOON + 6_001 });
    clock.now += 1_001;
    await permit.release();
    expect(await drain(limiter, api)).toBe(1);
  });

  test.each([
    ['its deadline', { timeoutMs: 5_000 }, 5_000],
    ['its stated arrival', { arrivesWithinMs: 500 }, 500],
  ])('a call with no reply counts from %s, but frees its slot', async (_, options, arrivalMs) => {
    const { limiter, clock } = world;
    const api = on('api', rolling(1), concurrency(1));
    await (await limiter.acquire(api, options)).abandon();
    expect(await used(api)).toEqual([1, 0]);
    clock.now = NOON + PERMIT_LIFE_MS + arrivalMs + 999;
    expect(await drain(limiter, api)).toBe(0);
    clock.now += 1;
    expect(await drain(limiter, api)).toBe(1);
  });

  test('a cancelled permit costs nothing, and only its first ending counts', async () => {
    const permit = await world.limiter.acquire(tokens, { cost: { tokens: 800 } });
    await permit.cancel();
    await permit.release({ cost: { tokens: 900 } });
    expect(await used(tokens)).toEqual([0, 0]);
  });

  describe.each([
    ['in flight', () => undefined],
    ['that has arrived', (permit) => permit.arrived()],
  ])('the cost of a call %s', (_, prepare) => {
    test.each([200, 1_500])('settles from 800 to %i', async (actual) => {
      const permit = await world.limiter.acquire(tokens, { cost: { tokens: 800 } });
      prepare(permit);
      expect(await used(tokens)).toEqual([800, 1]);
      world.clock.now += 3_000;
      await permit.release({ cost: { tokens: actual } });
      expect(await used(tokens)).toEqual([actual, 1]);
    });
  });

  test('a refund for a call that has left the window takes nothing from later calls', async () => {
    const { limiter } = world.join({ leaseMs: 600_000, timeoutMs: 600_000 });
    const slow = await limiter.acquire(tokens, { cost: { tokens: 800 } });
    slow.arrived();
    await limiter.status(tokens);
    world.clock.now += 61_000;
    await drain(limiter, tokens, { most: 1, cost: { tokens: 900 } });
    await slow.release({ cost: { tokens: 100 } });
    expect(await used(tokens)).toEqual([900, 1]);
  });

  test.each([
    ['one lease', {}, 10_000],
    ['its deadline, if the provider works on', { holdSlotToDeadline: true }, 32_000],
  ])("a dead holder's slot returns after %s", async (_, options, heldMs) => {
    const api = on('api', concurrency(1));
    const holder = world.join();
    await holder.limiter.acquire(api, options);
    holder.link.isCut = true;
    world.clock.now += heldMs - 1;
    expect(await drain(world.limiter, api, { most: 1 })).toBe(0);
    world.clock.now += 1;
    expect(await drain(world.limiter, api, { most: 1 })).toBe(1);
  });

  test('an unanswered call keeps its slot if the provider works on', async () => {
    const api = on('api', concurrency(1));
    await (await world.limiter.acquire(api, { holdSlotToDeadline: true })).abandon();
    expect(await used(api)).toEqual([1]);
  });

  test("room that frees all at once goes to another process's far more urgent callers", async () => {
    const api = on('api', concurrency(3));
    const held = await Promise.all([1, 2, 3].map(() => world.limiter.acquire(api)));
    const other = world.join().limiter;
    const urgent = [1, 2].map(() => other.acquire(api, { priority: 100 }));
    await new Promise(setImmediate);
    await other.status(api);

    for (const permit of held) void permit.release();
    expect(await world.limiter.tryAcquire(api)).toMatchObject({ granted: false, reason: 'queued' });
    await Promise.all(urgent);
    expect(await world.limiter.tryAcquire(api)).toMatchObject({ granted: true });
  });

  test('a freed slot is kept for an earlier waiter in another process', async () => {
    const api = on('api', concurrency(1));
    const held = await world.limiter.acquire(api);
    const other = world.join().limiter;
    const waiting = other.acquire(api, { priority: 1 });
    await new Promise(setImmediate);
    await other.status(api);

    void held.release();
    expect(await world.limiter.tryAcquire(api)).toMatchObject({ granted: false });
    expect(await waiting).toMatchObject({ granted: true });
  });
}
