import { concurrency, on, rolling } from '../../test/helpers.js';
import { Limiter, MemoryStore } from '../index.js';

afterEach(() => jest.useRealTimers());

/** Two processes under `rules` call a provider whose `accepts` decides on each call. */
function callWithoutPause(accepts, rules = [rolling(50)]) {
  jest.useFakeTimers({ now: 0, doNotFake: ['nextTick', 'queueMicrotask'] });
  const store = new MemoryStore();
  const accepted = [];
  const throttled = [];
  const call = async (permit) => {
    await new Promise((resolve) => setTimeout(resolve, 10));
    const isAccepted = accepts(accepted.filter((time) => time > Date.now() - 1_000).length);
    (isAccepted ? accepted : throttled).push(Date.now());
    await permit.release({ status: isAccepted ? 200 : 429 });
  };
  for (const limiter of [new Limiter({ store }), new Limiter({ store })]) {
    for (let caller = 0; caller < 5; caller++) {
      void (async () => {
        for (;;) await limiter.schedule(on('api', ...rules), call);
      })();
    }
  }
  return async function perSecondOver(seconds) {
    const before = [accepted.length, throttled.length];
    await jest.advanceTimersByTimeAsync(seconds * 1_000);
    return [accepted, throttled].map(({ length }, index) => (length - before[index]) / seconds);
  };
}

test.each([25, 10])('a limit of 50 converges on a real one of %i, and recovers', async (real) => {
  let realLimit = real;
  const perSecondOver = callWithoutPause((inLastSecond) => inLastSecond < realLimit);
  await perSecondOver(20);
  const [accepted, throttled] = await perSecondOver(40);
  expect(accepted).toBeGreaterThan(real * 0.8);
  expect(throttled).toBeLessThan(accepted * 0.05);

  realLimit = Infinity;
  await perSecondOver(45);
  expect((await perSecondOver(10))[0]).toBeGreaterThan(47);
});

test.each([
  [20, [rolling(2_000)]],
  [10, [rolling(1_000), concurrency(5)]],
  [10, [{ kind: 'bucket', limit: 1_000, window: '1s' }]],
  [2, [rolling(200)]],
  [20, [rolling(300)]],
])('a real limit of %i under %j is found and used', async (real, rules) => {
  const perSecondOver = callWithoutPause((inLastSecond) => inLastSecond < real, rules);
  await perSecondOver(20);
  const [accepted, throttled] = await perSecondOver(40);
  expect(accepted).toBeGreaterThan(real * 0.8);
  expect(throttled).toBeLessThan((accepted + throttled) * 0.05);
});

test.each([
  [2_000, 5],
  [2_000, 1],
  [40, 5],
])(
  'under a limit of %i, a leaky bucket of 20 a second with a burst of %i is used',
  async (limit, burst) => {
    let [level, at] = [0, 0];
    const perSecondOver = callWithoutPause(() => {
      const drained = Math.max(0, level - ((Date.now() - at) * 20) / 1_000);
      if (drained > burst) return false;
      [level, at] = [drained + 1, Date.now()];
      return true;
    }, [rolling(limit)]);
    await perSecondOver(20);
    const [accepted, throttled] = await perSecondOver(40);
    expect(accepted).toBeGreaterThan(20 * 0.8);
    expect(throttled).toBeLessThan((accepted + throttled) * 0.05);
  },
);

test('a provider that throttles every third call whatever the pace still gets work done', async () => {
  let calls = 0;
  const perSecondOver = callWithoutPause(() => ++calls % 3 !== 0);
  await perSecondOver(30);
  expect((await perSecondOver(30))[0]).toBeGreaterThan(3);
});
