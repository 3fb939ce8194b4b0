import fc from 'fast-check';
import { bucket, calendar, concurrency, NOON, on, rolling } from '../../test/helpers.js';
import { stopDate, TablePersistence } from '../../test/helpers.js';
import { formOf, onTestClock, useRedis } from '../../test/redis.js';
import { MemoryStore, RedisStore } from '../index.js';
import { INSTANT, planCall, planLimits } from '../rules/plan.js';

const redis = useRedis();
afterEach(() => jest.restoreAllMocks());

const size = fc.integer({ min: 3, max: 9 });
const key = fc.constantFrom('a', 'b');
const rule = fc.oneof(
  fc.tuple(size, fc.constantFrom('1s', '7s', '1h')).map((args) => rolling(...args)),
  size.map((limit) => rolling(limit, '2s', { unit: 'tokens' })),
  fc.tuple(size, fc.constantFrom('1s', '3s'), size).map((args) => bucket(...args)),
  fc
    .tuple(size, fc.constantFrom('minute', 'day', 'month'))
    .map((args) => calendar(...args, 'Asia/Kolkata')),
  size.map((limit) => concurrency(limit - 2)),
);
const cost = (most) => fc.record({ requests: fc.nat(most), tokens: fc.nat(most) });
const plan = fc
  .record({
    limits: fc.uniqueArray(
      fc.tuple(key, fc.array(rule, { maxLength: 3 })).map(([name, rules]) => on(name, ...rules)),
      { minLength: 1, maxLength: 2, selector: (limit) => limit.key },
    ),
    cost: cost(3),
    timing: fc.constantFrom(
      { arrivalMs: 300, deadlineMs: 5_000, holdMs: 1_000, leaseMs: 1_000 },
      { arrivalMs: 2_000, deadlineMs: 2_000, holdMs: 3_000, leaseMs: 500 },
    ),
  })
  .map(({ limits, cost, timing }) => planCall(planLimits(limits, 0), cost, timing));

const action = fc.record({
  op: fc.constantFrom(
    ...['take', 'take', 'take', 'take', 'settle', 'settle', 'arrive', 'abandon', 'renew'],
    ...['hit', 'read', 'read', 'block', 'unblock', 'throttle', 'throttle'],
  ),
  pick: fc.nat(),
  amount: fc.nat(2_000),
  flag: fc.boolean(),
  cost: cost(6),
  key,
});
const step = fc.record({
  afterMs: fc.oneof(fc.nat(15), fc.nat(700), fc.nat(700), fc.constantFrom(0, 1_000, 59_000)),
  owner: fc.constantFrom('one', 'two'),
  actions: fc.array(action, { minLength: 1, maxLength: 6 }),
});

function toOperation({ op, pick, amount, flag, cost, key }, plans, taken, now) {
  const plan = plans[pick % plans.length];
  const earlier = taken.at(-1 - (pick % 4)) ?? { id: 'unknown', plan };
  if (op === 'take') {
    taken.push({ id: `call-${taken.length}`, plan });
    const seniorityMs = amount + (pick % 5 === 0 ? 100_000 : 0);
    return { op, ...taken.at(-1), seniorityMs, patienceMs: flag ? 60_000 : 0 };
  }
  if (op === 'hit') return { op, plan, count: 1 + (amount % 4), wantsRooms: flag };
  if (op === 'read') return { op, plan: { ...plan, limits: plan.limits.slice(0, 1) } };
  if (op === 'block') return { op, key, until: now + (amount % 300) };
  if (op === 'unblock') return { op, key };
  if (op === 'throttle') {
    const stepMs = flag ? 1_000 : 20;
    return { op, key, grantedAt: now - (amount % stepMs), stepMs, callsPerStep: (amount % 3) * 50 };
  }
  return { op, ...earlier, keepSlot: flag, cost: flag ? cost : undefined };
}

test('the Lua script and the TypeScript ledger answer every history alike', async () => {
  const clock = stopDate();
  const client = onTestClock(redis.admin);
  const seen = new Set();
  const histories = fc.asyncProperty(
    fc.array(plan, { minLength: 1, maxLength: 4 }),
    fc.array(step, { minLength: 10, maxLength: 60, size: 'max' }),
    async (plans, steps) => {
      await redis.admin.flushall();
      clock.now = NOON;
      const memory = new MemoryStore();
      const lua = new RedisStore(client, { persistence: new TablePersistence() });
      await lua.apply({ owner: 'one', operations: [] });
      const taken = [];
      for (const { afterMs, owner, actions } of steps) {
        clock.now += afterMs;
        const operations = actions.map((one) => toOperation(one, plans, taken, clock.now));
        const expected = await memory.apply({ owner, operations });
        const actual = await lua.apply({ owner, operations });
        expect(rounded(actual)).toEqual(rounded(expected));
        for (const outcome of expected.outcomes) seen.add(outcome.reason ?? outcome);
        if (expected.crossings.length > 0) seen.add('warning');
      }
    },
  );
  await fc.assert(histories, { seed: 1, numRuns: 300 });

  const wanted = ['granted', 'behind', 'rule', 'blocked', 'slowed', 'queued', 'warning'];
  expect(wanted.filter((outcome) => !seen.has(outcome))).toEqual([]);
});

test('inbound requests are answered alike too, as keys pass between windows and ledgers', async () => {
  const clock = stopDate();
  const client = onTestClock(redis.admin);
  const seen = new Set();
  const usual = fc.tuple(size, fc.constantFrom('1s', '1s', '1s', '7s'), cost(2));
  const hits = fc.array(
    fc.record({
      name: fc.constantFrom('a', 'b', 'c'),
      pick: fc.nat(29),
      count: fc.integer({ min: 1, max: 3 }),
      wantsRooms: fc.boolean(),
    }),
    { minLength: 1 },
  );
  const histories = fc.asyncProperty(
    fc.tuple(usual, usual, plan),
    fc.array(fc.tuple(step, fc.option(hits, { freq: 6 })), {
      minLength: 10,
      maxLength: 40,
      size: 'max',
    }),
    async ([common, rare, unusual], steps) => {
      await redis.admin.flushall();
      clock.now = NOON;
      const memory = new MemoryStore();
      const lua = new RedisStore(client, { persistence: new TablePersistence() });
      await lua.apply({ owner: 'one', operations: [] });
      const hit = ({ name, pick, ...rest }) => {
        const [limit, window, amounts] = pick < 3 ? rare : common;
        const plan = planCall(planLimits(on(name, rolling(limit, window)), 0), amounts, INSTANT);
        return { op: 'hit', plan: pick === 0 ? unusual : plan, ...rest };
      };
      const taken = [];
      let form = 'none';
      for (const [{ afterMs, owner, actions }, inbound] of steps) {
        clock.now += afterMs;
        const batch = inbound
          ? { operations: inbound.map(hit) }
          : {
              owner,
              operations: actions.map((one) => toOperation(one, [unusual], taken, clock.now)),
            };
        const expected = await memory.apply(batch);
        expect(rounded(await lua.apply(batch))).toEqual(rounded(expected));
        if (inbound) seen.add(expected.outcomes.some(({ wait }) => wait) ? 'refused' : 'admitted');
        seen.add(`${form} to ${(form = await formOf(redis.admin, 'a'))}`);
      }
    },
  );
  await fc.assert(histories, { seed: 1, numRuns: 150 });
  const wanted = ['admitted', 'refused', 'window to ledger', 'ledger to window'];
  expect(wanted.filter((event) => !seen.has(event))).toEqual([]);
});

test('a month of calls in every quarter of an hour takes little more room than a day', async () => {
  const clock = stopDate();
  const stores = [new MemoryStore(), new RedisStore(onTestClock(redis.admin))];
  const plan = planCall(planLimits(on('a', calendar(1e6, 'month')), 0), undefined, INSTANT);
  for (let quarter = 0; quarter < 400; quarter++, clock.now += 900_000) {
    for (const store of stores) await store.apply({ operations: [{ op: 'hit', plan, count: 1 }] });
  }
  expect(JSON.stringify(stores[0].states.get('a')).length).toBeLessThan(2_500);
  const bytes = await redis.admin.strlen('limiter:key:a');
  expect([bytes > 0, bytes < 2_500]).toEqual([true, true]);
});

/** Redis writes JSON numbers with 14 digits, and leaves out an empty `used`. */
function rounded(reply) {
  return JSON.parse(JSON.stringify(reply), (name, value) => {
    if (name === 'used' && value.length === 0) return undefined;
    return name === 'pace' ? value.toFixed(9) : value;
  });
}
