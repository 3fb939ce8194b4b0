import * as english from 'n2words/en-US';
import * as portuguese from 'n2words/pt-PT';
import { romanize } from 'romans';

/** Roman numerals end here, and no list's letters or words go further. */
const LARGEST = 3999;
const WORDS: Record<string, typeof english | typeof portuguese> = { en: english, pt: portuguese };
const ENGLISH_ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
const englishOrdinals = new Intl.PluralRules('en', { type: 'ordinal' });

/** After Z, Word goes on with AA, BB and so on. */
const letters = (count: number): string =>
  String.fromCharCode(65 + ((count - 1) % 26)).repeat(Math.ceil(count / 26));

const capitalised = (words?: string): string | undefined =>
  words?.replace(/^./, (first) => first.toUpperCase());

const FORMATS: Record<string, (count: number, language: string) => string | undefined> = {
  decimalZero: (count) => String(count).padStart(2, '0'),
  upperLetter: letters,
  lowerLetter: (count) => letters(count).toLowerCase(),
  upperRoman: (count) => romanize(count),
  lowerRoman: (count) => romanize(count).toLowerCase(),
  ordinal: (count, language) =>
    `${count}${language === 'en' ? (ENGLISH_ENDINGS[englishOrdinals.select(count)] ?? 'th') : 'º'}`,
  ordinalText: (count, language) => capitalised(WORDS[language]?.toOrdinal(count)),
  cardinalText: (count, language) => capitalised(WORDS[language]?.toCardinal(count)),
};

/** `count` in one of Word's number formats, or undefined if that one is not known. */
export function numeral(count: number, format: string, locale: string): string | undefined {
  if (format === 'none') return '';
  if (format === 'decimal' || count < 1 || count > LARGEST) return String(count);
  return FORMATS[format]?.(count, locale.slice(0, 2));
}
