import { setImmediate as nextTurn } from 'node:timers/promises';
import { linkTo, on, rolling } from '../../test/helpers.js';
import { InboundLimiter, MemoryStore } from '../index.js';

afterEach(() => jest.useRealTimers());

test('a silent store delays one request, and is used again once it answers', async () => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask'] });
  const store = new MemoryStore();
  const apply = jest.fn(() => new Promise(() => undefined));
  const limiter = new InboundLimiter({ store: { apply } });
  const answerWithin = async (ms) => {
    const answer = limiter.tryAcquire(on('client', rolling(2, '1h')));
    await jest.advanceTimersByTimeAsync(ms);
    return (await Promise.race([answer, { granted: 'pending' }])).granted;
  };

  expect(await answerWithin(255)).toBe(true);
  expect([await answerWithin(1), await answerWithin(1)]).toEqual([true, false]);
  expect(apply).toHaveBeenCalledTimes(1);

  apply.mockImplementation((batch) => store.apply(batch));
  await jest.advanceTimersByTimeAsync(1_000);
  expect([await answerWithin(1), await answerWithin(1)]).toEqual([false, true]);
  expect(store.size).toBe(1);
});

test('a crowd on more keys than fit in a batch is answered exactly', async () => {
  const limiter = new InboundLimiter({ store: new MemoryStore(), storeTimeoutMs: 60_000 });
  const requests = Array.from({ length: 3_000 }, (_, n) =>
    on(`key-${n % 1_000}`, rolling(2, '1h')),
  );
  const answers = await Promise.all(requests.map((limit) => limiter.tryAcquire(limit)));
  expect(answers.map(({ granted }) => granted)).toEqual(requests.map((_, n) => n < 2_000));
});

test('a lone caller goes at once, and callers who come together share a batch', async () => {
  const store = linkTo(new MemoryStore());
  const limiter = new InboundLimiter({ store });
  const turnOf = async (callers) => {
    store.batches = [];
    const answers = Array.from({ length: callers }, () =>
      limiter.tryAcquire(on('a', rolling(99, '1h'))),
    );
    const sentAtOnce = store.batches.length;
    await Promise.all([...answers, nextTurn()]);
    return [sentAtOnce, store.batches.map(({ operations }) => operations[0].count)];
  };
  await turnOf(1);
  expect(await turnOf(1)).toEqual([1, [1]]);
  expect(await turnOf(5)).toEqual([1, [1, 4]]);
  expect(await turnOf(5)).toEqual([0, [5]]);
});

test.each([
  ['a steady store', () => MemoryStore.steady()],
  ['a store that is away', () => ({ apply: () => Promise.reject(new Error('away')) })],
])('with %s, a clock that is set back locks nobody out', async (_, makeStore) => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask', 'setImmediate'] });
  const limiter = new InboundLimiter({ store: makeStore() });
  const ask = async () => (await limiter.tryAcquire(on('client', rolling(1, '1s')))).granted;
  expect([await ask(), await ask()]).toEqual([true, false]);
  jest.setSystemTime(Date.now() - 3_600_000);
  jest.advanceTimersByTime(1_100);
  expect([await ask(), await ask()]).toEqual([true, false]);
});
