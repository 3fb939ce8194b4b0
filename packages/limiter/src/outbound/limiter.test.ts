import { getEventListeners } from 'node:events';
import { bucket, concurrency, linkTo, NOON, on, rolling } from '../../test/helpers.js';
import { Limiter, MemoryStore, RefusedError } from '../index.js';

const pass = (ms) => jest.advanceTimersByTimeAsync(ms);
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const slot = on('slot', concurrency(1));

let store, link, limiter;

/** What a promise has come to after `ms`: its value, its error, or 'pending'. */
async function after(ms, promise) {
  let result = 'pending';
  promise.then(
    (value) => (result = value),
    (error) => (result = error),
  );
  await pass(ms);
  return result;
}

beforeEach(() => {
  jest.useFakeTimers({ now: NOON, doNotFake: ['nextTick', 'queueMicrotask'] });
  store = new MemoryStore();
  link = linkTo(store);
  limiter = new Limiter({ store: link });
});
afterEach(() => jest.useRealTimers());

describe('the queue', () => {
  let served;
  const queue = (name, limits, options?) =>
    limiter.schedule(limits, () => (served.push(name), sleep(100)), options);

  beforeEach(() => (served = []));

  test('serves by priority, then in order', async () => {
    void queue('holder', slot);
    await pass(5);
    for (const name of ['a', 'b']) void queue(name, slot);
    void queue('low', slot, { priority: -1 });
    void queue('c', slot);
    void queue('high', slot, { priority: 1 });
    await pass(1_000);
    expect(served).toEqual(['holder', 'high', 'a', 'b', 'c', 'low']);
  });

  test('an endless stream of higher priority does not starve a waiter', async () => {
    const stream = async () => {
      for (;;) await queue('high', slot, { priority: 1 });
    };
    for (let caller = 0; caller < 3; caller++) void stream();
    const low = queue('low', slot);
    expect(await after(9_000, low)).toBe('pending');
    expect(await after(2_000, low)).toBeUndefined();
  });

  test('small costs do not overtake a large one', async () => {
    const api = on('api', rolling(10));
    void queue('first', api, { cost: 5 });
    void queue('large', api, { cost: 10 });
    void queue('small', api);
    await pass(500);
    void queue('late', api);
    await pass(3_000);
    expect(served).toEqual(['first', 'large', 'small', 'late']);
  });

  test('a waiter held by its own account holds up no other account', async () => {
    const limits = (account) => [on('global', rolling(10)), on(account, rolling(1, '1h'))];
    for (const account of ['a', 'a', 'b']) void queue(account, limits(account));
    await pass(50);
    expect(served).toEqual(['a', 'b']);
  });

  test('two processes that both have work take turns on one slot', async () => {
    for (const [name, process] of [
      ['one', limiter],
      ['two', new Limiter({ store })],
    ]) {
      void (async () => {
        for (;;) await process.schedule(slot, () => (served.push(name), sleep(100)));
      })();
    }
    await pass(5_000);
    expect(served.filter((name) => name === 'one').length).toBeGreaterThan(17);
    expect(served.filter((name) => name === 'two').length).toBeGreaterThan(17);
  });

  test('takes new rules for those who wait, and remembers what was spent', async () => {
    const before = on('api', rolling(5, '1h'));
    void queue('first', before, { cost: 5 });
    for (const name of ['a', 'b', 'c']) void queue(name, before);
    const large = queue('large', before, { cost: 5 }).catch((error) => error);
    await pass(500);
    limiter.updateWaiting(on('api', rolling(7, '1h')));
    await pass(5);
    expect(served).toEqual(['first', 'a', 'b']);
    limiter.updateWaiting(on('api', rolling(4, '1h')));
    expect(await large).toMatchObject({ code: 'cost_too_high' });
  });

  test('is bounded, and counted in the status', async () => {
    limiter = new Limiter({ store, maxQueued: 2 });
    await after(5, limiter.acquire(slot));
    void queue('a', slot);
    void queue('b', slot);
    expect(await limiter.tryAcquire(slot)).toMatchObject({ reason: 'queue-full' });
    expect(await after(5, limiter.status(slot))).toMatchObject({ running: 1, queued: 2 });
  });

  test('a thousand waiters cost one request to the store a second', async () => {
    for (let caller = 0; caller < 1_000; caller++) void queue(caller, on('api', rolling(1, '1m')));
    await pass(1_000);
    link.batches.length = 0;
    await pass(30_000);
    expect(link.batches.length).toBeLessThanOrEqual(31);
    expect(link.batches.flatMap(({ operations }) => operations).length).toBeLessThan(31 * 17);
    await pass(31_000);
    expect(served).toEqual([0, 1]);
  });
});

describe('giving up', () => {
  const hourly = on('api', rolling(1, '1h'));

  test('a wait beyond the deadline is refused at once, also behind a patient waiter', async () => {
    await after(
      5,
      limiter.schedule(hourly, () => undefined),
    );
    const alone = await after(5, limiter.acquire(hourly, { maxWaitMs: 60_000 }));
    void limiter.acquire(hourly);
    await pass(5);
    const behind = await after(5, limiter.acquire(hourly, { maxWaitMs: 60_000 }));
    for (const error of [alone, behind]) {
      expect(error).toBeInstanceOf(RefusedError);
      expect(error.refusal).toMatchObject({ reason: 'rule', rule: hourly.rules[0] });
      expect(error.refusal.retryAt).toBeCloseTo(NOON + 3_600_000, -1);
    }
  });

  test('a wait of unknown length lasts until the deadline, wherever the waiter stands', async () => {
    await after(5, limiter.acquire(slot));
    const first = limiter.tryAcquire(slot, { maxWaitMs: 2_000 });
    const second = limiter.tryAcquire(slot, { maxWaitMs: 500 });
    expect(await after(450, second)).toBe('pending');
    expect(await after(60, second)).toMatchObject({ reason: 'rule' });
    expect(await after(1_400, first)).toBe('pending');
    expect(await after(100, first)).toMatchObject({ reason: 'rule' });
  });

  test('an aborted waiter spends nothing and lets the next one by', async () => {
    const api = on('api', rolling(10, '1h'));
    await after(5, limiter.acquire(api, { cost: 5 }));
    const controller = new AbortController();
    const large = limiter.acquire(api, { cost: 10, signal: controller.signal });
    const small = limiter.acquire(api, { cost: 5 });
    expect(await after(50, small)).toBe('pending');
    controller.abort(new Error('enough'));
    await expect(large).rejects.toThrow('enough');
    expect(await after(5, small)).toMatchObject({ granted: true });
    expect(getEventListeners(controller.signal, 'abort')).toEqual([]);
    await expect(limiter.acquire(api, { signal: controller.signal })).rejects.toThrow('enough');
  });

  test('a permit granted to a waiter that has just left is given back', async () => {
    const controller = new AbortController();
    const apply = (batch) => (controller.abort(), store.apply(batch));
    const left = new Limiter({ store: { apply } }).acquire(hourly, { signal: controller.signal });
    expect(await after(5, left)).toMatchObject({ name: 'AbortError' });
    expect(await after(5, limiter.tryAcquire(hourly))).toMatchObject({ granted: true });
  });

  test('closing rejects waiters and newcomers, and still takes a release', async () => {
    const held = await after(5, limiter.acquire(slot));
    const waiting = limiter.acquire(slot).catch((error) => error);
    expect(await after(5, limiter.close())).toBeUndefined();
    expect(await waiting).toMatchObject({ code: 'closed' });
    await expect(limiter.acquire(slot)).rejects.toMatchObject({ code: 'closed' });
    await after(5, held.release());
    expect(await after(5, new Limiter({ store }).status(slot))).toMatchObject({ running: 0 });
  });
});

describe('permits', () => {
  test('one that lay unused has expired, and is given back', async () => {
    const api = on('api', rolling(1, '1h'));
    const stale = await after(2_005, limiter.acquire(api));
    expect(stale.begin()).toBe(false);
    expect((await after(5, limiter.tryAcquire(api))).begin()).toBe(true);
  });

  test("the signal aborts at the call's deadline", async () => {
    const call = ({ signal }) =>
      new Promise((resolve) => (signal.onabort = () => resolve(signal.reason)));
    const result = limiter.schedule(slot, call, { timeoutMs: 3_000 });
    expect(await after(2_990, result)).toBe('pending');
    expect(await after(20, result)).toMatchObject({ name: 'TimeoutError' });
  });

  test('a call that throws frees its slot, and stays counted as unanswered', async () => {
    const api = on('api', rolling(1), concurrency(1));
    const failing = limiter.schedule(api, () => Promise.reject(new Error('reset')));
    expect(await after(20_000, failing)).toMatchObject({ message: 'reset' });
    expect(await after(5, limiter.status(api))).toMatchObject({
      running: 0,
      rules: [{ used: 1 }, {}],
    });
  });

  test('a slow API that states its arrival time is called at nearly the full rate', async () => {
    let calls = 0;
    const call = () => (calls++, sleep(20_000));
    for (let caller = 0; caller < 100; caller++) {
      void limiter.schedule(on('api', bucket(5, '1s')), call, { arrivesWithinMs: 20 });
    }
    await pass(10_000);
    expect(calls).toBeGreaterThanOrEqual(44);
  });

  test('a slow holder keeps its slot, and is told before an outage costs it', async () => {
    const permit = await after(5, limiter.acquire(slot, { timeoutMs: 600_000 }));
    const { signal } = permit;
    const rival = new Limiter({ store }).acquire(slot).then(() => signal.aborted);
    expect(await after(60_000, rival)).toBe('pending');
    link.isCut = true;
    await pass(5_000);
    expect(signal.aborted).toBe(false);
    expect(await after(5_100, rival)).toBe(true);
  });
});

describe('while the store is away', () => {
  test('impatient callers are refused, patient ones are served afterwards', async () => {
    const onStoreError = jest.fn();
    limiter = new Limiter({ store: link, onStoreError });
    link.isCut = true;
    const patient = limiter.acquire(slot);
    expect(await after(5, limiter.tryAcquire(slot))).toMatchObject({ reason: 'store-unavailable' });
    expect(await after(300, limiter.status(slot))).toMatchObject({ code: 'store_unavailable' });
    expect(await after(10_000, patient)).toBe('pending');
    expect(link.batches.length).toBeLessThan(50);
    expect(link.batches.at(-1).operations.length).toBeLessThanOrEqual(2);
    expect(onStoreError.mock.calls[0][0].cause.message).toBe('cut off');
    link.isCut = false;
    expect(await after(300, patient)).toMatchObject({ granted: true });
  });

  test('a silent store keeps nobody waiting past the deadline and the store timeout', async () => {
    limiter = new Limiter({ store: { apply: () => new Promise(() => undefined) } });
    const answer = await after(2_010, limiter.tryAcquire(slot, { maxWaitMs: 1_000 }));
    expect(answer).toMatchObject({ reason: 'store-unavailable' });
    expect(await after(2_010, limiter.close())).toBeUndefined();
  });
});
