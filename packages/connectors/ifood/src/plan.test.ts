import fc from 'fast-check';
import { addDays, daysIn, windowsOf } from './dates.js';
import { isOpenPayout, windowsFor } from './plan.js';
import { estimate } from './estimate.js';
import { inputSchema } from './settings.js';

const TODAY = '2028-03-05';
const plan = (feed, input, owedFrom?) =>
  windowsFor(feed, inputSchema.parse(input), TODAY, owedFrom).map(
    ({ from, to }) => `${from} ${to}`,
  );

test('windows hold each day of a range once, and none is too long', () => {
  fc.assert(
    fc.property(fc.nat(400), fc.integer({ min: 1, max: 31 }), (length, size) => {
      const windows = windowsOf({ from: TODAY, to: addDays(TODAY, length) }, size).reverse();
      const days = windows.flatMap((window) =>
        Array.from({ length: daysIn(window) }, (_, n) => addDays(window.from, n)),
      );
      expect(days).toEqual(Array.from({ length: length + 1 }, (_, n) => addDays(TODAY, n)));
      expect(Math.max(...windows.map(daysIn))).toBeLessThanOrEqual(size);
    }),
  );
});

test('by default a job reads two weeks of sales and a month of payouts, settlements ahead too', () => {
  expect(plan('sales', {})).toEqual(['2028-02-28 2028-03-05', '2028-02-21 2028-02-27']);
  expect(plan('anticipations', {})).toEqual(['2028-02-05 2028-03-05']);
  expect(plan('settlements', {})).toEqual(['2028-03-06 2028-04-04', '2028-02-05 2028-03-05']);
  expect(plan('settlements', { daysAhead: 0 })).toEqual(['2028-02-05 2028-03-05']);
});

test('it reaches back to what is owed, unless it was given dates', () => {
  expect(plan('sales', { days: 1 }, '2028-03-01')).toEqual(['2028-03-01 2028-03-05']);
  expect(plan('sales', { from: '2028-03-04' }, '2028-03-01')).toEqual(['2028-03-04 2028-03-05']);
  expect(plan('sales', {}, '2011-01-01')).toHaveLength(158);
});

test.each([
  ['PENDING', '2028-01-01', true],
  ['SOMETHING_NEW', '2028-01-01', true],
  ['SOMETHING_NEW', '2027-01-01', false],
  ['SUCCEED', '2028-01-01', false],
])('a %s payout of %s is open: %s', (status, date, isOpen) =>
  expect(isOpenPayout({ status, date }, TODAY)).toBe(isOpen),
);

test.each([
  [{ to: TODAY }, 'from'],
  [{ from: '2027-02-29' }, 'from'],
  [{ from: '05/03/2028' }, 'from'],
  [{ from: '0028-03-05' }, 'from'],
  [{ from: '2020-01-01', to: TODAY }, 'to'],
  [{ from: TODAY, days: 3 }, 'days'],
  [{ feeds: [] }, 'feeds'],
])('the input %j is refused for its %s', (input, field) =>
  expect(inputSchema.safeParse(input).error.issues.map(({ path }) => path[0])).toEqual([field]),
);

test('renewing 1,000 grants takes longer than reading their anticipations', () => {
  const perMinute = (limit) => ({ key: 'k', rules: [{ kind: 'rolling', limit, window: '1m' }] });
  const input = inputSchema.parse({ feeds: ['anticipations', 'anticipations'] });
  const work = { input, today: TODAY, shops: 1000, salesPerWeek: 350, pageSize: 20 };
  const budgets = { data: perMinute(100), token: perMinute(20) };
  expect(estimate({ ...work, isDistributed: false }, budgets).minutes).toBe(9);
  expect(estimate({ ...work, isDistributed: true }, budgets).minutes).toBe(49);
});
