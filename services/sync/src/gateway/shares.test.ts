import { rulesSchema } from '@catraca/limiter';
import { sharesOf } from './shares.js';

const rolling = (limit, window, more = {}) => ({ kind: 'rolling', limit, window, ...more });

test.each([
  [70, 0, rolling(10, '1s'), rolling(7, '1s')],
  [50, 0.2, rolling(10, '1s'), rolling(4, '1s')],
  [10, 0, rolling(2, '1m'), rolling(1, '300000ms')],
  [1, 0, rolling(1, '30d'), rolling(1, '31622400s')],
  [10, 0, { kind: 'concurrency', limit: 3 }, { kind: 'concurrency', limit: 1 }],
  [
    25,
    0,
    { kind: 'calendar', limit: 900, period: 'hour' },
    { kind: 'calendar', limit: 225, period: 'hour' },
  ],
  [
    50,
    0,
    { kind: 'bucket', limit: 3, window: '3s', burst: 4 },
    { kind: 'bucket', limit: 1, window: '2000ms', burst: 2 },
  ],
])('%i%% under a margin of %d, of %j', (sharePercent, margin, rule, part) => {
  const [{ rules }] = sharesOf([{ key: 'k', rules: [rule], margin }], { id: 't', sharePercent }, 0);
  expect(rulesSchema.parse(rules)).toEqual([part]);
});

test('the room left for jobs never makes a call impossible', () => {
  const limits = [
    { key: 'k', rules: [rolling(10, '1s'), rolling(1000, '1m', { unit: 'tokens' })] },
  ];
  const rulesFor = (tokens) => sharesOf(limits, { id: 't' }, 20, { tokens })[0].rules;
  expect(rulesFor(800).map(({ limit }) => limit)).toEqual([8, 800]);
  expect(rulesFor(801).map(({ limit }) => limit)).toEqual([8]);
});
