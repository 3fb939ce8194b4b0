import { TestStore } from './test-store.js';

const store = new TestStore({
  version: 1,
  kinds: { sale: ({ key, data }) => ({ search: [key], ...data }) },
});
const sales = {
  'Açaí-3': { date: '2026-03-01', amounts: { net: 3 }, tags: ['paid'] },
  late: { date: '2026-02-28T23:59:00-03:00', amounts: { net: 2, fee: null } },
  flagged: { date: '2026-03-01', isFlagged: true, amounts: { net: 4, constructor: 1 } },
  undated: { date: 'soon' },
};
store.save({ records: Object.entries(sales).map(([key, data]) => ({ kind: 'sale', key, data })) });

/** Goes on after each record, as pages of one would. */
async function keysOf(query) {
  for await (const [first] of store.stored.scan('sale', query)) {
    if (first) return [first.key, ...(await keysOf({ ...query, after: first.position }))];
  }
  return [];
}

test.each([
  [{}, ['flagged', 'undated', 'late', 'Açaí-3']],
  [{ newestFirst: true }, ['flagged', 'Açaí-3', 'late', 'undated']],
  [{ from: '2026-02', to: '2026-02' }, ['undated', 'late']],
  [{ from: '2026-03-01', isFlagged: false, newestFirst: true }, ['Açaí-3', 'undated']],
  [{ search: 'ACAI3' }, ['Açaí-3']],
  [{ tag: 'paid' }, ['Açaí-3']],
])('a scan of %j', async (query, keys) => expect(await keysOf(query)).toEqual(keys));

test('amounts are summed by day, under any name', async () => {
  expect(await store.stored.dailyTotals('sale', { from: '2026-03-01' })).toEqual([
    { date: null, records: 1, amounts: {} },
    { date: '2026-03-01', records: 2, amounts: { net: 7, constructor: 1 } },
  ]);
});
