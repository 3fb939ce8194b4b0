import { readPage } from './pages.js';

function read(feed, status, body, page = 1) {
  const url = new URL(`http://127.0.0.1/financial/v3.0/merchants/m1/${feed}`);
  const bytes = Buffer.from(typeof body === 'string' ? body : JSON.stringify(body));
  try {
    return readPage({ url, status, headers: {}, body: bytes }, { feed, page, shop: 'm1' });
  } catch (error) {
    return error.outcome.kind;
  }
}

test.each([
  ['sales', 404, { message: 'No sales found between 2026-01-01 and 2026-01-07' }],
  ['sales', 204, ''],
  ['sales', 200, { sales: null, total: 0, pageCount: 0 }],
  ['sales', 200, [{ total: 0 }]],
  ['settlements', 404, { code: 'NO_SETTLEMENTS_FOUND' }],
  ['settlements', 200, { settlements: [{ closingItems: null }] }],
  ['anticipations', 404, ''],
  ['events', 404, { message: 'No financial events found for the merchant' }],
  ['events', 200, { financialEvents: [], hasNextPage: false }],
  ['anticipations', 404, { message: 'The merchant has no anticipation plan' }],
])('%s: %d %j is nothing', (feed, status, body) =>
  expect(read(feed, status, body)).toMatchObject({ rows: [], hasMore: false }),
);

test.each([
  ['sales', 404, { message: 'Merchant not found' }, 'fail'],
  ['sales', 400, { message: 'Invalid page' }, 'fail'],
  ['sales', 200, {}, 'retry'],
  ['sales', 200, { sales: null, total: 3 }, 'retry'],
  ['sales', 200, '<html>Gateway</html>', 'retry'],
  ['sales', 429, '', 'throttled'],
  ['settlements', 404, '', 'fail'],
  ['events', 404, { message: 'Merchant not found' }, 'fail'],
  ['events', 200, { hasNextPage: false }, 'retry'],
  ['settlements', 200, { error: 'oops' }, 'retry'],
  ['settlements', 500, '', 'retry'],
  ['anticipations', 404, { message: 'Merchant not found' }, 'fail'],
  ['anticipations', 404, 'No route for /financial/v3.0/merchants/m1/anticipations', 'fail'],
  ['anticipations', 404, '<html>Not Found</html>', 'fail'],
])('%s: %d %j could not be read', (feed, status, body, outcome) =>
  expect(read(feed, status, body)).toBe(outcome),
);

test('only a 400 that says so is the end of the pages', () => {
  expect(read('sales', 400, { message: 'Invalid page' }, 2)).toMatchObject({ hasMore: false });
  expect(read('sales', 400, { message: 'Invalid period' }, 2)).toBe('fail');
});

test('pages of sales go on to pageCount, or without one until they run out', () => {
  expect(read('sales', 200, { sales: [{}], pageCount: 3 }, 2).hasMore).toBe(true);
  expect(read('sales', 200, { sales: [{}], pageCount: 3 }, 3).hasMore).toBe(false);
  expect(read('sales', 200, { sales: [{}] }, 3).hasMore).toBe(true);
});

test('payouts carry their period and the other shops that they cover', () => {
  const period = { startDateCalculation: '2026-01-05', endDateCalculation: '2026-01-11' };
  const settlements = [{ ...period, closingItems: [{ id: 'a' }] }, { id: 'b' }];
  const body = { balance: 9, consolidatedMerchants: ['m3', 'm1', { id: 'm2' }], settlements };
  expect(read('settlements', 200, [body]).rows).toEqual([
    { id: 'a', ...period, consolidatedMerchants: ['m2', 'm3'] },
    { id: 'b', consolidatedMerchants: ['m2', 'm3'] },
  ]);
});
