import { catalogues } from './catalogues.js';

const messages = Object.entries(catalogues).flatMap(([area, pairs]) =>
  Object.entries(pairs).map(([key, pair]) => ({ name: `${area}.${key}`, pair })),
);

const argumentsOf = (text) =>
  [...new Set(text.match(/(?<=(?<!(=\d|one|other) )\{)\w+(?=,|\})|<\w+>/g))].sort().join();

test('every message has both languages, which take the same arguments', () => {
  const uneven = messages.filter(
    ({ pair: [english, portuguese] }) =>
      !english || !portuguese || argumentsOf(english) !== argumentsOf(portuguese),
  );
  expect(messages.length).toBeGreaterThan(0);
  expect(uneven).toEqual([]);
});
