import { inSymbolFont, shiftedDigits } from '../symbols.js';
import { inherited } from './styles.js';
import { isOn, valueAt, type XmlElement } from './xml.js';

/** The formatting of a run that changes what it says. */
export interface RunFormat {
  isHidden: boolean;
  isStruckOut: boolean;
  font: string;
  shift: string | undefined;
}

/** `sources` are a run and its styles, the nearest first. */
export function runFormatOf(sources: XmlElement[]): RunFormat {
  const setting = (name: string): XmlElement | undefined => inherited(sources, 'w:rPr', name);
  return {
    isHidden: isOn(setting('w:vanish')),
    isStruckOut: isOn(setting('w:strike')) || isOn(setting('w:dstrike')),
    font: setting('w:rFonts')?.attributes.ascii ?? '',
    shift: valueAt(setting('w:vertAlign')),
  };
}

export function shownText(text: string, { font, shift, isStruckOut }: RunFormat): string {
  const signs = /^(symbol|w\w+dings)/i.test(font) ? inSymbolFont(font, text) : text;
  const shown =
    shift === 'superscript' || shift === 'subscript' ? shiftedDigits(signs, shift) : signs;
  return isStruckOut ? `[struck out: ${shown}\0]` : shown;
}

/** Word cuts text into runs anywhere, even inside a number. A NUL, which XML cannot hold, marks where one ends. */
export const joinStruckRuns = (text: string): string =>
  text.replaceAll('\0][struck out: ', '').replaceAll('\0', '');
