/*
 * A reader presses keys, and the device's layout and Caps Lock decide which characters they make. Most
 * readers press those of a US keyboard, which on an AZERTY device turns `0A1` into `àQ&`.
 */

export interface KeyPress {
  /** What the device made of it. */
  key: string;
  /** Where the key is on the keyboard. Empty on some devices. */
  code?: string;
  shiftKey?: boolean;
  capsLock?: boolean;
}

/** By a key's place: its character without Shift, and with it. */
type Layout = Record<string, string | undefined>;

const digitRow = (plain: string, shifted: string): Layout =>
  Object.fromEntries([...plain].map((it, digit) => [`Digit${digit}`, it + shifted.charAt(digit)]));

const US: Layout = {
  ...Object.fromEntries(
    [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((it) => [`Key${it}`, it.toLowerCase() + it]),
  ),
  ...digitRow('0123456789', ')!@#$%^&*('),
  Minus: '-_',
  Equal: '=+',
  Semicolon: ';:',
  Comma: ',<',
  Period: '.>',
  Slash: '/?',
};

const AZERTY: Layout = {
  ...US,
  ...digitRow(`à&é"'(-è_ç`, '0123456789'),
  KeyQ: 'aA',
  KeyA: 'qQ',
  KeyW: 'zZ',
  KeyZ: 'wW',
  KeyM: ',?',
  Minus: ')°',
  Semicolon: 'mM',
  Comma: ';.',
  Period: ':/',
  Slash: '!§',
};

/** Other layouts have some of AZERTY's punctuation in the same place. */
const TELLING_KEYS = /^(Digit|Key|Minus|Semicolon)/;

function showsAzerty({ key, code = '' }: KeyPress): boolean {
  const isOn = (layout: Layout): boolean => layout[code]?.includes(key.toLowerCase()) ?? false;
  return TELLING_KEYS.test(code) && isOn(AZERTY) && !isOn(US);
}

/** A reader that was set up for AZERTY holds Shift for its digits. */
function layoutOfReader(presses: KeyPress[]): Layout {
  const digits = presses.filter(({ code }) => code?.startsWith('Digit'));
  if (digits.length === 0) return presses.every(({ key }) => /[\da-f]/i.test(key)) ? AZERTY : US;
  return digits.filter(({ shiftKey }) => shiftKey).length > digits.length / 2 ? AZERTY : US;
}

function withoutCapsLock({ key, shiftKey, capsLock }: KeyPress): string {
  if (!capsLock) return key;
  return shiftKey ? key.toUpperCase() : key.toLowerCase();
}

/** The text that a reader meant to type. */
export function meantBy(presses: KeyPress[]): string {
  const layout = presses.some(showsAzerty) ? layoutOfReader(presses) : {};
  return presses
    .map((press) => layout[press.code ?? '']?.[press.shiftKey ? 1 : 0] ?? withoutCapsLock(press))
    .join('');
}
