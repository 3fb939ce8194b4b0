import { parseExactJson } from '@catraca/connector-kit';
import fc from 'fast-check';
import { centsOf, reaisText } from './money.js';

const read = (json) => centsOf(parseExactJson(`{"amount":${json}}`), 'amount').amount;

test.each([
  ['1.1', 110],
  ['19.99', 1999],
  ['10.50', 1050],
  ['"-0.99"', -99],
  ['25', 2500],
  ['1.2345E7', 1_234_500_000],
  ['9999999999999.99', 999_999_999_999_999],
  ['0.30000000000000004', 30],
  ['1.005', 101],
  ['-1.005', -101],
  ['null', null],
])('%s reais are %s cents', (json, cents) => expect(read(json)).toBe(cents));

test.each(['"1,50"', '"R$ 2"', '""', 'true', '{}', '1e99', '1e999999999'])(
  '%s is no amount',
  (json) => expect(() => read(json)).toThrow('Its amount is not an amount'),
);

test('any number of cents comes back from its text', () => {
  const cents = fc.integer({ min: -1e14, max: 1e14 });
  fc.assert(fc.property(cents, (it) => read(reaisText(it)) === it));
});
