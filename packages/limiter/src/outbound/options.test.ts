import { z } from 'zod';
import { bucket, calendar, concurrency, on, rolling } from '../../test/helpers.js';
import { InboundLimiter, Limiter, MemoryStore, rulesSchema } from '../index.js';

const store = new MemoryStore();
const limiter = new Limiter({ store });
const api = on('api', rolling(10));

test.each([
  [{}, 'options.store'],
  [{ store, margin: 1 }, 'options.margin'],
  [{ store, leaseMs: 5 }, 'options.leaseMs'],
  [{ store, onWarning: true }, 'options.onWarning'],
  [{ store, maxQueue: 5 }, 'maxQueue'],
])('bad settings are refused by name (%#)', (options, name) => {
  expect(() => new Limiter(options)).toThrow(name);
});

test.each([
  ['limits.0.rules.0.limit', on('api', rolling(0)), {}],
  ['limits.0.rules.0.window', on('api', rolling(1, '1000')), {}],
  ['limits.0.rules.0.window', on('api', rolling(1, '400d')), {}],
  ['limits.0.rules.1.kind', on('api', rolling(1), { kind: 'fixed' }), {}],
  ['limits.0.rules.0.timeZone', on('api', calendar(1, 'day', 'Brasilia')), {}],
  ['limits.0.key', on('k'.repeat(191)), {}],
  ['each key once', [api, api], {}],
  ['cost.requests', api, { cost: -1 }],
  ['cost.requests', api, { cost: NaN }],
  ['cost.tokens', on('api', rolling(9, '1s', { unit: 'tokens' })), {}],
  ['options.priority', api, { priority: 0.5 }],
  ['options.maxWaitMs', api, { maxWaitMs: -1 }],
  ['options.timeoutMs', api, { timeoutMs: 0 }],
  ['options.deadline', api, { deadline: 5 }],
])('a bad request is refused, naming %s', async (name, limits, options) => {
  await expect(limiter.acquire(limits, options)).rejects.toMatchObject({
    code: 'invalid_option',
    message: expect.stringContaining(name),
  });
});

test.each([
  [api, 11],
  [{ ...api, margin: 0.2 }, 9],
  [on('api', bucket(100, '1s', 5)), 6],
])('a cost that can never fit %j is refused at once', async (limit, cost) => {
  await expect(limiter.acquire(limit, { cost })).rejects.toMatchObject({ code: 'cost_too_high' });
});

test('a rule that was edited in place takes effect', async () => {
  const limit = on('edited', rolling(1, '1h'));
  await limiter.schedule(limit, () => undefined);
  limit.rules[0].limit = 2;
  expect(await limiter.schedule(limit, () => 'called', { maxWaitMs: 0 })).toBe('called');
});

test('a request is checked even when it is nearly the one before', async () => {
  const inbound = new InboundLimiter({ store });
  const [one, two] = [on('one', rolling(99)), on('two', rolling(99))];
  for (const [good, bad, name] of [
    [one, { ...one, key: '' }, 'limits.0.key'],
    [one, { ...one, key: ['one'] }, 'limits.0.key'],
    [one, { ...one, burst: 1 }, 'burst'],
    [one, { key: 'one' }, 'limits.0.rules'],
    [one, { ...one, rules: [rolling('99')] }, 'limits.0.rules.0.limit'],
    [one, { ...one, rules: [rolling(99, '1s', { key: 'one' })] }, 'key'],
    [one, undefined, 'limits.0'],
    [[one, two], [two, two], 'each key once'],
  ]) {
    expect((await inbound.tryAcquire(good)).granted).toBe(true);
    await expect(inbound.tryAcquire(bad)).rejects.toThrow(name);
  }
});

test('bad feedback is refused, and leaves the permit open', async () => {
  const permit = await limiter.acquire(api);
  expect(() => permit.release({ key: 'other' })).toThrow('key');
  expect(() => permit.release({ blockUntil: new Date('soon') })).toThrow('blockUntil');
  expect((await limiter.status(api)).running).toBe(1);
  await permit.release();
});

test('inbound limits take no concurrency rule', async () => {
  const inbound = new InboundLimiter({ store });
  await expect(inbound.tryAcquire(on('api', concurrency(1)))).rejects.toThrow('concurrency');
});

test('rules can be documented as JSON Schema', () => {
  const kinds = z.toJSONSchema(rulesSchema).items.oneOf.map((rule) => rule.properties.kind.const);
  expect(kinds).toEqual(['rolling', 'calendar', 'bucket', 'concurrency']);
});
