/**
 * An area's messages, in ICU syntax, each in both languages so that neither can lack a key. They are
 * declared `as const`, so that their keys and arguments are type-checked where they are used.
 */
type Pairs = Record<string, readonly [english: string, portuguese: string]>;

export type Catalogues = Record<string, Pairs>;
export type InEnglish<All extends Catalogues> = {
  [Area in keyof All]: { [Key in keyof All[Area]]: All[Area][Key][0] };
};

export const LOCALES = ['en', 'pt-BR'] as const;
export type Locale = (typeof LOCALES)[number];

export function inLocale<All extends Catalogues>(all: All, locale: Locale): InEnglish<All> {
  const pick = (pairs: Pairs): object =>
    Object.fromEntries(
      Object.entries(pairs).map(([key, pair]) => [key, pair[LOCALES.indexOf(locale)]]),
    );
  const areas = Object.entries(all).map(([area, pairs]) => [area, pick(pairs)]);
  return Object.fromEntries(areas) as InEnglish<All>;
}
