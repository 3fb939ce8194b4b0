import { readMoney } from './money.js';

test.each([
  ['R$ 3.200,00', '3200.00', 'BRL'],
  ['R$1.500', '1500', 'BRL'],
  ['multa de R$ 1.000.000,5 (um milhão de reais e cinquenta centavos).', '1000000.5', 'BRL'],
  ['R$ 70,00 mensais', '70.00', 'BRL'],
  ['US$ 1,200.50', '1200.50', 'USD'],
  ['$12,000.', '12000', '$'],
  ['EUR 9', '9', 'EUR'],
])('%s is a number', (written, amount, currency) => {
  expect(readMoney(written)).toEqual({ amount, currency });
});

test.each([
  ...['R$ 1,5 milhão', 'R$ 50 mil', '$3M', 'R$ 5,899', '-R$ 10,00', 'R$ 1.2.3'],
  ...['12 parcelas de R$ 100,00', 'de R$ 10,00 a R$ 20,00', '10%', 'três mil reais', ''],
])('"%s" is left as it was written', (written) => {
  expect(readMoney(written)).toBeUndefined();
});
