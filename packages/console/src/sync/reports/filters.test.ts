import { sharedFilters } from './filters.js';

const [text, day] = [{ type: 'string' }, { type: 'string', format: 'date' }];
const choice = (...values) => ({ type: 'string', enum: values });
const from = { properties: { shop: text, from: day, to: day, state: choice('paid', 'late') } };
const given = JSON.stringify({ shop: 'Praça', from: '2026-03-01', state: 'late' });

test.each([
  [from, given],
  [{ properties: { from: day, state: choice('paid') } }, '{"from":"2026-03-01"}'],
  [{ properties: { shop: text, from: { type: 'string', format: 'month' } } }, '{"shop":"Praça"}'],
  [{ ...from, required: ['to'] }, ''],
  [{}, ''],
])('another report keeps the filters that it can take: %#', (to, kept) => {
  expect(sharedFilters(given, from, to)).toBe(kept);
});
