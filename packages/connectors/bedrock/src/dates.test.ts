import { inDateOrder } from './dates.js';

const finding = (value, document = 'a.txt', date?) => ({ value, date, citation: { document } });
const datesOf = (findings) => inDateOrder(findings).map(({ date }) => date);

test.each([
  ['2026-03-09', '2026-03-09'],
  ['9/3/2026', '2026-03-09'],
  ['09.03.26, às 14h', '2026-03-09'],
  ['15/11/89', '1989-11-15'],
  ['1º de MARÇO de 2026', '2026-03-01'],
  ['09/mar/2026', '2026-03-09'],
  ['March 9th, 2026', '2026-03-09'],
  ['9 Sept 2026', '2026-09-09'],
  ['março de 2026', '2026-03'],
  ['03/2026', '2026-03'],
  ['2026', '2026'],
  ['31/02/2026', undefined],
  ['na semana passada', undefined],
  [null, undefined],
])('%j is the date %s', (value, date) => expect(datesOf([finding(value)])).toEqual([date]));

test('dates are sorted whatever their spelling, and those that cannot be read come last', () => {
  const values = ['ontem', '02/01/2026', '15 de dezembro de 2025', '2025-02-01', '10/03/2025'];
  expect(inDateOrder(values.map((it) => finding(it))).map(({ value }) => value)).toEqual([
    ...['2025-02-01', '10/03/2025', '15 de dezembro de 2025', '02/01/2026', 'ontem'],
  ]);
});

test('the month comes first only in a document that shows it does', () => {
  const findings = [
    finding('03/25/2026', 'us'),
    finding('04/01/2026', 'us'),
    finding('04/01/2026'),
  ];
  expect(datesOf(findings)).toEqual(['2026-01-04', '2026-03-25', '2026-04-01']);
});

test("the model's reading is taken only for a date that is spelt out", () => {
  const spelt = finding('dez de março de dois mil e vinte', 'a.txt', '2020-03-10');
  const misread = finding('04/01/2026', 'a.txt', '2026-04-01');
  expect(datesOf([misread, spelt])).toEqual(['2020-03-10', '2026-01-04']);
});
