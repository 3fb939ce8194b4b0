import fc from 'fast-check';
import { bucket, on, rolling } from '../../test/helpers.js';
import { planRequest } from '../inbound/inbound-limiter.js';
import { PlanCache } from './plan-cache.js';

const limit = fc.record(
  {
    key: fc.constantFrom('a', 'b', '["a","b"]'),
    rules: fc.subarray([
      rolling(5),
      rolling(6),
      rolling(5, '1s', { unit: 'key' }),
      bucket(5, '1s', 5),
    ]),
    margin: fc.constantFrom(undefined, 0.2),
  },
  { requiredKeys: ['key', 'rules'] },
);
const request = fc.tuple(
  fc.oneof(limit, fc.array(limit, { maxLength: 2 })),
  fc.constantFrom(undefined, 1, 2, { key: 1 }, { key: 2 }, { key: 1, requests: 2 }),
);

function outcomeOf(plan) {
  try {
    return plan();
  } catch (error) {
    return error.message;
  }
}

test('a remembered plan is the one that would be made afresh, whatever came before', () => {
  const alike = fc.property(
    request,
    request,
    fc.array(fc.tuple(fc.nat(1), fc.nat(1))),
    (one, two, picks) => {
      const cache = new PlanCache();
      for (const [first, second] of picks) {
        const [limits, cost] = [[one, two][first][0], [one, two][second][1]];
        const make = () => planRequest(limits, cost);
        expect(outcomeOf(() => cache.get(limits, { cost }, make))).toEqual(outcomeOf(make));
      }
    },
  );
  fc.assert(alike, { seed: 1, numRuns: 300 });
});

test('rules are validated once for many keys, and equal requests share a plan', () => {
  const cache = new PlanCache();
  const make = jest.fn((limits) => planRequest(limits, undefined));
  const get = (key) => cache.get(on(key, rolling(5)), {}, () => make(on(key, rolling(5))));
  const plans = Array.from({ length: 1_000 }, (_, index) => get(`key-${index}`));
  expect(get('key-7')).toBe(plans[7]);
  expect(make).toHaveBeenCalledTimes(1);
});

test('rules that come from a getter are not taken for those of another key', () => {
  class Account {
    constructor(readonly key) {}
    get rules() {
      return [rolling(this.key.length)];
    }
  }
  const cache = new PlanCache();
  const plans = [new Account('a'), new Account('bb')].map((account) =>
    cache.get(account, {}, () => planRequest(account, undefined)),
  );
  expect(plans.map(({ limits }) => limits[0].checks[0].capacity)).toEqual([1, 2]);
});
