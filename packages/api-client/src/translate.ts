import { IntlMessageFormat } from 'intl-messageformat';

/** What a reply has beside an English text. What an older release stored has neither. */
export interface Coded {
  code?: string | null;
  params?: Record<string, unknown> | null;
}

export interface Language {
  locale: string;
  /** ICU messages by code. */
  catalogue: Record<string, string>;
  labelOf: (field: string) => string;
}

const isMessage = (value: unknown): value is Coded & { text: string } =>
  typeof value === 'object' && value !== null && 'text' in value;

/** The ICU arguments for one parameter. A list `names` also gives `names_or` and `names_and`. */
function argumentsFor(name: string, value: unknown, language: Language): [string, unknown][] {
  function textOf(it: unknown): string {
    if (isMessage(it)) return translate(it.text, it, language);
    return name === 'field' || name === 'fields' ? language.labelOf(String(it)) : String(it);
  }
  if (!Array.isArray(value)) return [[name, typeof value === 'number' ? value : textOf(value)]];
  const texts = value.map(textOf);
  return [
    [name, texts.join(value.some(isMessage) ? '; ' : ', ')],
    [`${name}_or`, new Intl.ListFormat(language.locale, { type: 'disjunction' }).format(texts)],
    [`${name}_and`, new Intl.ListFormat(language.locale).format(texts)],
  ];
}

/** Gives the server's English `text` if the catalogue lacks the code, or needs other parameters. */
export function translate(text: string, { code, params }: Coded, language: Language): string {
  const icu = language.catalogue[code ?? ''];
  if (typeof icu !== 'string') return text;
  // JSON drops an undefined parameter, which a `select` then takes as null.
  const selected = (icu.match(/\w+(?=, *select,)/g) ?? []).map((name) => [name, 'null'] as const);
  const given = Object.entries(params ?? {}).flatMap((it) => argumentsFor(...it, language));
  try {
    const format = new IntlMessageFormat(icu, language.locale, undefined, { ignoreTag: true });
    return String(format.format(Object.fromEntries([...selected, ...given])));
  } catch {
    return text;
  }
}
