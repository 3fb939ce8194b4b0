import { translate } from './translate.js';

const catalogue = {
  about: '{field}: {complaint}',
  all: '{errors}',
  inSheet: 'na linha {row}{sheet, select, null {} other { da aba {sheet}}}',
  oneOf: 'deve ser {values_or}, e não {others}',
  seats:
    '{count, plural, one {# lugar} other {# lugares}}{isFree, select, true { livres} other {}}',
};
const language = { locale: 'pt-BR', catalogue, labelOf: (it) => ({ name: 'Nome' })[it] ?? it };
const said = (code, params) => ({ code, params, text: 'English' });

test.each([
  [said('seats', { count: 1, isFree: false }), '1 lugar'],
  [said('seats', { count: 1200, isFree: true }), '1.200 lugares livres'],
  [said('inSheet', { row: 1200 }), 'na linha 1200'],
  [said('inSheet', { row: 2, sheet: '<b>{row}' }), 'na linha 2 da aba <b>{row}'],
  [said('oneOf', { values: ['a', 'b', 'c'], others: [1, 2] }), 'deve ser a, b ou c, e não 1, 2'],
  [said('about', { field: 'name', complaint: said('inSheet', { row: 2 }) }), 'Nome: na linha 2'],
  [said('all', { errors: [said('seats', { count: 2 }), said('later')] }), '2 lugares; English'],
])('%j is said as %j', (message, text) => {
  expect(translate(message.text, message, language)).toBe(text);
});

test.each([
  ['a code of a later release', said('later', {})],
  ['a code that objects inherit', said('constructor', {})],
  ['a text stored with no code', {}],
  ['a text stored without a parameter', said('seats', {})],
])('%s is shown in English', (_, coded) => {
  expect(translate('English', coded, language)).toBe('English');
});
