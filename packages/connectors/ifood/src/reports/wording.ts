import { column, words, type ReportColumn, type Words } from '@catraca/connector-kit';
import { inBrazilianOrder, type Range } from '../dates.js';
import { reaisText } from '../money.js';

const MOST_NAMES = 5;

export const NOTICE = column('notice', 'Notice', 'Aviso');
export const FROM = column('date', 'From', 'De');
export const TO = column('date', 'To', 'Até');

export const coded = (en: string, pt: string, options: Record<string, Words>): ReportColumn => ({
  ...column('text', en, pt),
  options,
});

/** Cells of reais for amounts in cents. */
export const inReais = (cents: Record<string, number | undefined>): Record<string, string> =>
  Object.fromEntries(Object.entries(cents).map(([name, it]) => [name, reaisText(it ?? 0)]));

export function moneyWords(cents: number): Required<Words> {
  const text = reaisText(cents);
  return { en: `R$ ${text}`, pt: `R$ ${text.replace('.', ',').replace(/\B(?=(\d{3})+,)/g, '.')}` };
}

export function rangeWords({ from, to }: Range): Words {
  const [first, last] = [inBrazilianOrder(from), inBrazilianOrder(to)];
  return from === to ? words(from, first) : words(`${from} to ${to}`, `${first} a ${last}`);
}

export const joinWords = (all: Words[], between: string): Required<Words> => ({
  en: all.map(({ en }) => en).join(between),
  pt: all.map(({ en, pt = en }) => pt).join(between),
});

/** The first few, and how many more there are. */
export function fewOf(all: Words[]): Required<Words> {
  const { en, pt } = joinWords(all.slice(0, MOST_NAMES), ', ');
  const more = all.length - MOST_NAMES;
  return more > 0 ? { en: `${en} and ${more} more`, pt: `${pt} e mais ${more}` } : { en, pt };
}

/** One notice of those that apply. */
export function sentences(...all: (Words | false | undefined)[]): Words | undefined {
  const said = all.flatMap((it) => it || []);
  return said.length > 0 ? joinWords(said, ' ') : undefined;
}
