import { admit, nothingSpent } from './spending.js';
import { allowanceUnder, usageOf } from './tokens.js';

const NOW = 1000;
const spent = (more) => ({ ...nothingSpent('job'), input: 50, output: 10, ...more });
const holding = (awaitedUntil) => spent({ holds: { call: { tokens: 30, awaitedUntil } } });

test.each([
  ['fits exactly', spent({}), 40, 'go'],
  ['is one over', spent({}), 41, 'stop'],
  ['fits if a call under way refunds', holding(NOW + 1), 20, 'wait'],
  ['fits only if a lost call was free', holding(NOW), 20, 'stop'],
  ['fits after the job has stopped', spent({ stoppedAtCap: 100 }), 1, 'stop'],
  ['fits a cap that was raised', spent({ stoppedAtCap: 99 }), 1, 'go'],
])('a call that %s', (_, spending, tokens, admission) => {
  expect(admit(spending, tokens, 100, NOW)).toBe(admission);
});

test('a call is sized to fit the smallest token rule, after burndown and margin', () => {
  const rules = [
    { kind: 'rolling', limit: 5, window: '1s' },
    { kind: 'calendar', limit: 1e6, period: 'day', unit: 'tokens' },
    { kind: 'rolling', limit: 20_000, window: '1m', unit: 'tokens' },
  ];
  const settings = { maxTokens: 4000, burndown: 5 };
  expect(allowanceUnder({ rules, margin: 0.5 }, settings)).toEqual({
    maxInput: 5000,
    maxOutput: 1000,
  });
  expect(allowanceUnder({ rules: [] }, settings)).toEqual({ maxInput: Infinity, maxOutput: 4000 });
});

test('only a call that was surely refused is free', () => {
  expect(usageOf({ status: 429 })).toEqual({ input: 0, output: 0 });
  expect(usageOf({ status: 408 })).toBeUndefined();
  expect(usageOf({ output: {} })).toBeUndefined();
});
