import { canonicalJson, parseExactJson } from './exact-json.js';

const NUMBERS = [
  '7',
  '-0',
  '-0.0',
  '12.5',
  '10.50',
  '1e3',
  '1E+400',
  '0.0000001',
  '9007199254740993',
];

test.each(NUMBERS)('%s keeps its digits wherever it stands', (digits) => {
  for (const place of ['#', ' #\n', '[#]', '[1.5,#,#]', '{"a":\t# ,"b":"1.0"}', '[{"a":[ #]}]']) {
    const text = place.replaceAll('#', digits);
    expect(canonicalJson(parseExactJson(text))).toBe(text.replace(/\s/g, ''));
  }
});
