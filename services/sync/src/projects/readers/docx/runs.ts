import { inSymbolFont } from '../symbols.js';
import { inherited } from './styles.js';
import { isOn, valueAt, type XmlElement } from './xml.js';

const RAISED_DIGITS: Record<string, string> = {
  superscript: '⁰¹²³⁴⁵⁶⁷⁸⁹',
  subscript: '₀₁₂₃₄₅₆₇₈₉',
};

/** The formatting of a run that changes what it says. */
export interface Look {
  isHidden: boolean;
  isStruckOut: boolean;
  font: string;
  digits: string | undefined;
}

/** `sources` are a run and its styles, the nearest first. */
export function lookOf(sources: XmlElement[]): Look {
  const setting = (name: string): XmlElement | undefined => inherited(sources, 'w:rPr', name);
  return {
    isHidden: isOn(setting('w:vanish')),
    isStruckOut: isOn(setting('w:strike')) || isOn(setting('w:dstrike')),
    font: setting('w:rFonts')?.attributes.ascii ?? '',
    digits: RAISED_DIGITS[valueAt(setting('w:vertAlign')) ?? ''],
  };
}

export function shownText(text: string, { font, digits, isStruckOut }: Look): string {
  const signs = /^(symbol|w\w+dings)/i.test(font) ? inSymbolFont(font, text) : text;
  // Otherwise 10² would be read as 102.
  const shown = digits ? signs.replace(/\d/g, (digit) => digits.charAt(Number(digit))) : signs;
  return isStruckOut ? `[struck out: ${shown}\0]` : shown;
}

/** Word cuts text into runs anywhere, even inside a number. XML holds no NUL, so ours is a mark. */
export const joinStruckRuns = (text: string): string =>
  text.replaceAll('\0][struck out: ', '').replaceAll('\0', '');
