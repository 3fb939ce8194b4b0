import { Mask } from './mask.js';

function masked(secrets, chunks) {
  const mask = new Mask(secrets);
  return Buffer.concat([...chunks.map((it) => mask.push(Buffer.from(it))), mask.end()]).toString();
}

test('wherever a reply is split, a secret is masked, even one that holds or overlaps another', () => {
  const secrets = {
    id: 'client-42',
    login: { token: 'client-42.aaab-token', other: 'aab-token-two' },
  };
  const text = 'é client-4 client-42 client-42.aaab-token-two client-4';
  const expected = `é client-4 ${'*'.repeat(9)} ${'*'.repeat(24)} client-4`;
  const bytes = Buffer.from(text);
  for (let first = 0; first <= bytes.length; first += 1) {
    for (let second = first; second <= bytes.length; second += 1) {
      const parts = [[0, first], [first, second], [second]].map((it) => bytes.subarray(...it));
      expect(masked(secrets, parts)).toBe(expected);
    }
  }
});

test.each([
  'a+b/c=d&key',
  'a%2Bb%2Fc%3Dd%26key',
  'a%2bb%2fc%3dd%26key',
  'a+b\\/c=d&key',
  'a\\u002Bb/c=d\\u0026key',
  'a+b/c\\u003dd\\u0026key',
  'a+b/c=d&amp;key',
])('%s is a spelling of a key that is stored percent-encoded', (spelling) => {
  expect(masked(['a%2Bb%2Fc%3Dd%26key'], [`<${spelling}>`])).toBe(
    `<${'*'.repeat(spelling.length)}>`,
  );
});

test('a short secret is masked as a value, and not inside a word', () => {
  const text = '{"key":"test","next":"?key=test","note":"the latest tests"}';
  expect(masked(['test'], [...text])).toBe(
    '{"key":"****","next":"?key=****","note":"the latest tests"}',
  );
  expect(new Mask(['test']).text('test')).toBe('****');
});

test('only what may begin a secret is held back', () => {
  const mask = new Mask(['dummy-secret']);
  expect(String(mask.push(Buffer.from('data: dummy\n\n')))).toBe('data: dummy\n\n');
  expect(String(mask.push(Buffer.from('data: dummy')))).toBe('data: ');
});
