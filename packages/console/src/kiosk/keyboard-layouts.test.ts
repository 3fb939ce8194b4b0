import { meantBy } from './keyboard-layouts.js';

/** `keys` are the places pressed, with ^ for Shift; `typed` is what the device made of them. */
function presses(keys, typed, capsLock = false) {
  return keys.split(' ').map((it, index) => {
    const name = it.replace('^', '');
    const code = name.length > 1 ? name : `${/\d/.test(name) ? 'Digit' : 'Key'}${name}`;
    return { key: typed[index], code, shiftKey: it !== name, capsLock };
  });
}

const US_READER = '0 ^A 2 Minus B Period 6 ^M 9';
const AZERTY_READER = '^0 ^Q ^2 6 B ^Comma ^6 ^Semicolon ^9';

test.each([
  ['a US reader on a US device', US_READER, '0A2-b.6M9', false],
  ['the same with Caps Lock', US_READER, '0a2-B.6m9', true],
  ['the same on a Mac', US_READER, '0A2-B.6M9', true],
  ['a US reader on an AZERTY device', US_READER, 'àQé)b:-?ç', false],
  ['the same with Caps Lock on Linux', US_READER, 'ÀqÉ)B:-?Ç', true],
  ['the same with Caps Lock on Windows', US_READER, '0q2°B/6,9', true],
  ['an AZERTY reader on an AZERTY device', AZERTY_READER, '0A2-b.6M9', false],
  ['the same with Caps Lock on Windows', AZERTY_READER, 'àaé6B;-mç', true],
])('%s', (_name, keys, typed, capsLock) => {
  expect(meantBy(presses(keys, typed, capsLock))).toBe('0A2-b.6M9');
});

test('a card with no digit is read on AZERTY, from either kind of reader', () => {
  expect(meantBy(presses('^F ^A ^C ^E', 'FQCE'))).toBe('FACE');
  expect(meantBy(presses('^F ^Q ^C ^E', 'FACE'))).toBe('FACE');
});

test('a reader that was set up for a German or Brazilian device is left alone', () => {
  expect(meantBy(presses('2 ^7 Y ^Period 1 Slash 3', '2/z:1-3'))).toBe('2/z:1-3');
  expect(meantBy(presses('2 IntlRo ^Slash 1', '2/:1'))).toBe('2/:1');
});
