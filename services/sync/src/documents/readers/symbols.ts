import { codePoint } from 'dingbat-to-unicode';

/** Word moves the signs of symbol fonts up here, into Unicode's private use area. */
const SYMBOL_BASE = 0xf000;
/** Wingdings' boxes have rare code points of their own. These are the ones that a model knows. */
const BOXES: Record<string, string> = { '🗹': '☑', '🗷': '☒', '🞎': '☐', '🞏': '☐' };

/** Otherwise 10² would be read as 102. */
export function shiftedDigits(text: string, shift: 'superscript' | 'subscript'): string {
  const digits = shift === 'superscript' ? '⁰¹²³⁴⁵⁶⁷⁸⁹' : '₀₁₂₃₄₅₆₇₈₉';
  return text.replace(/\d/g, (digit) => digits.charAt(Number(digit)));
}

export const tickBox = (isTicked: boolean): string => (isTicked ? '☒' : '☐');

/** Whether some of it is a font's own code, which says nothing of the sign that is drawn. */
export const hasUnknownSigns = (text: string): boolean =>
  /[\p{Co}\ufffd]|(?![\t\n\r])\p{Cc}/u.test(text);

/** What `text` looks like in `font`, if that is Symbol, Webdings or one of the Wingdings. */
export function inSymbolFont(font: string, text: string): string {
  return text.replace(/[!-\xff\uf020-\uf0ff]/g, (code) => {
    const sign = codePoint(font, code.charCodeAt(0) % SYMBOL_BASE)?.string ?? code;
    return BOXES[sign] ?? sign;
  });
}
