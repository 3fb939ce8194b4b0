import { PassageSearch } from './search.js';

function best(question, passages, count = 1) {
  const search = new PassageSearch(question);
  for (const text of passages) search.add(text, text);
  return search.best(count);
}

test.each([
  ['Qual a INDENIZACAO?', 'As indenizações foram pagas.'],
  ['prazos', 'O prazo acabou.'],
  ['invoice 123456789', 'Invoice 123456789 is late.'],
  ['合同', '这份合同已经签署'],
])('"%s" finds "%s"', (question, wanted) => {
  expect(best(question, ['Nada aqui.', 'Invoice 123456780 is paid.', wanted])).toEqual([wanted]);
});

test('one rare word outweighs many common ones', () => {
  const common = Array.from({ length: 50 }, (_, n) => `What is the state of the case ${n}?`);
  expect(best('What is the state of the mortgage?', [...common, 'Mortgage: paid.'])).toEqual([
    'Mortgage: paid.',
  ]);
});

test('with no match, it gives the opening passages', () => {
  expect(best('Summarise!', ['one', 'two', 'three'], 2)).toEqual(['one', 'two']);
});
