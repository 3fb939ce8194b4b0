import fc from 'fast-check';
import { PASSAGE_LENGTH, placeAt, splitText, toPassages } from './passages.js';

const pieces = fc.constantFrom('word ', 'End. ', '\n', '\n\n', '😀'.repeat(700), 'x'.repeat(901));
const texts = fc.array(pieces, { maxLength: 60, size: 'max' }).map((parts) => parts.join(''));

test('passages hold the whole text, in whole characters, each with its own line', () => {
  fc.assert(
    fc.property(texts, (text) => {
      let before = '';
      for (const passage of toPassages('text', text)) {
        expect(passage.text.length).toBeLessThanOrEqual(PASSAGE_LENGTH);
        expect(passage.text.isWellFormed()).toBe(true);
        expect(passage.place).toBe(before.split('\n').length);
        before += passage.text;
      }
      expect(before).toBe(text);
    }),
  );
});

test('a passage ends with a sentence rather than with a wrapped line', () => {
  const sentence = 'This sentence is wrapped\nover two lines. ';
  for (const piece of splitText(sentence.repeat(200))) expect(piece).toMatch(/^This.*lines\. $/s);
});

test('a PDF counts pages, not lines', () => {
  expect(placeAt('pdf', { place: 4, text: 'a\nb\f\fc' }, 5)).toBe(6);
});
