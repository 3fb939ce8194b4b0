import { anticipationRecord, eventRecord, saleRecord, settlementRecord } from './records.js';
import { numberTwins } from './twins.js';

test.each([
  ['2026-03-11T00:30:00Z', undefined, '2026-03-10'],
  ['2026-03-11T00:30:00', 'Not/AZone', '2026-03-10'],
  ['2026-03-11T03:30:00.123456Z', undefined, '2026-03-11'],
  ['2026-03-11T03:30:00Z', 'America/Manaus', '2026-03-10'],
  ['yesterday', undefined, null],
])('a sale at %s in %s is dated %s', (createdAt, timezone, date) => {
  const sale = { id: 'a', createdAt, merchant: { timezone } };
  expect(saleRecord(sale, 'America/Sao_Paulo').data.date).toBe(date);
});

test('a row keeps what is unknown, and its summary has no bank details', () => {
  const item = { id: 7, amount: -1.1, status: 'NEW_STATUS', accountDetails: { number: '1' }, x: 1 };
  expect(settlementRecord(item)).toEqual({
    kind: 'settlement',
    key: '7',
    data: { ...item, date: null, cents: { amount: -110 } },
    summary: { status: 'NEW_STATUS', date: null, cents: { amount: -110 } },
  });
});

test('a payout with no id or no amount is refused', () => {
  expect(() => settlementRecord({ amount: 1 })).toThrow('It has no id');
  expect(() => settlementRecord({ id: 'a' })).toThrow('It has no amount');
  expect(() => anticipationRecord({ type: 'A' })).toThrow('It has no amount');
});

test.each([
  [{ dateTime: '2026-03-11T00:30:00Z' }, '2026-03-10'],
  [{ dateTime: '2026-03-11' }, '2026-03-11'],
  [{ period: { beginDate: '2026-03-09' } }, '2026-03-09'],
  [{ period: { beginDate: '2026-13-45' } }, null],
])('an event with %j is dated %s', (fields, date) =>
  expect(eventRecord({ ...fields, amount: { value: '-0.99' } }).data).toMatchObject({
    date,
    cents: { amount: -99 },
  }),
);

describe('anticipations', () => {
  const item = (amount, status = 'PENDING') => ({
    ...{ type: 'DIARIO', anticipatedPaymentDate: '2026-03-02', originalPaymentDate: '2026-03-30' },
    ...{ anticipatedPaymentAmount: amount, status },
  });
  const keyed = (items, counts = {}) => numberTwins(items.map(anticipationRecord), counts);

  test('that are alike all count, under keys that the order of the reply does not change', () => {
    const records = keyed([item(5), item(3), item(5)]);
    expect(new Set(records.map(({ key }) => key)).size).toBe(3);
    expect(keyed([item(3), item(5), item(5)])).toEqual(records);
  });

  test('keep their key when their status or amount is corrected', () => {
    expect(keyed([item(6, 'SUCCEED')])[0].key).toBe(keyed([item(5)])[0].key);
  });
});
