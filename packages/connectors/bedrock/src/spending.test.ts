import { hasStopped, NOTHING_SPENT, settled, unconfirmedTokens, withHold } from './spending.js';
import { allowanceUnder, usageOf } from './tokens.js';

const NOW = 1000;
const spent = (more) => ({ ...NOTHING_SPENT, input: 50, output: 10, ...more });
const holding = (awaitedUntil, isSent = true) =>
  spent({ holds: { call: { tokens: 30, isSent, awaitedUntil } } });

/** Changes `spending`, and says whether the call may go, must wait, or has stopped the job. */
function place(spending, id, tokens) {
  const hold = { tokens, isSent: true, awaitedUntil: NOW + 1 };
  Object.assign(spending, withHold(spending, id, hold, { cap: 100, now: NOW }));
  if (spending.holds[id]) return 'go';
  return hasStopped(spending, 100) ? 'stop' : 'wait';
}

test.each([
  ['fits exactly', spent({}), 40, 'go'],
  ['is one over', spent({}), 41, 'stop'],
  ['fits if a call under way refunds', holding(NOW + 1), 20, 'wait'],
  ['fits only if a lost call was free', holding(NOW), 20, 'stop'],
  ['fits if a call that waits for a permit refunds', holding(NOW + 1, false), 20, 'wait'],
  ['fits because a lost call was never sent', holding(NOW, false), 40, 'go'],
  ['fits after the job has stopped', spent({ stoppedAtCap: 100 }), 1, 'stop'],
  ['fits a cap that was raised', spent({ stoppedAtCap: 99 }), 1, 'go'],
])('a call that %s', (_, spending, tokens, admission) => {
  expect(place(spending, 'next', tokens)).toBe(admission);
});

test('a hold is unconfirmed spending only once its call is sent', () => {
  const spending = holding(NOW + 1, false);
  expect(unconfirmedTokens(spending)).toBe(0);
  expect(place(spending, 'call', 30)).toBe('go');
  expect(unconfirmedTokens(spending)).toBe(30);
});

test('a call whose hold has expired is not sent if another has taken the room', () => {
  const spending = holding(NOW, false);
  expect(place(spending, 'next', 30)).toBe('go');
  expect(place(spending, 'call', 30)).toBe('wait');
});

test('a call that is settled twice is counted once', () => {
  const settle = (spending) => settled(spending, 'call', { input: 7, output: 3 });
  expect(settle(settle(holding(NOW)))).toEqual(spent({ input: 57, output: 13 }));
});

test('a call is sized to fit the smallest token rule, after burndown and margin', () => {
  const rules = [
    { kind: 'rolling', limit: 5, window: '1s' },
    { kind: 'calendar', limit: 1e6, period: 'day', unit: 'tokens' },
    { kind: 'rolling', limit: 20_000, window: '1m', unit: 'tokens' },
  ];
  const settings = { maxTokens: 4000, burndown: 5 };
  expect(allowanceUnder({ rules, margin: 0.5 }, settings)).toEqual({
    input: 5000,
    output: 1000,
  });
  expect(allowanceUnder({ rules: [] }, settings)).toEqual({ input: Infinity, output: 4000 });
});

test('only a call that was surely refused is free', () => {
  expect(usageOf({ status: 429 })).toEqual({ input: 0, output: 0 });
  expect(usageOf({ status: 408 })).toBeUndefined();
  expect(usageOf({ output: {} })).toBeUndefined();
});
