import type { Connector, Words } from '@catraca/api-client';
import type { ReactNode } from 'react';
import { useFormatter, useLocale, useMessages, useTranslations } from 'use-intl';
import { OwnWording } from '../i18n/server-text.js';
import { entryOf } from './entry-of.js';

/** Says a connector's words in the reader's language, or else in English. */
export function useWords(): (words: Words | undefined) => string | undefined {
  const locale = useLocale();
  return (words) => (locale === 'en' ? undefined : words?.pt) ?? words?.en;
}

/** The reader's language, as the API's `inLanguage` names it. */
export const useLanguage = (): 'en' | 'pt' => (useLocale() === 'en' ? 'en' : 'pt');

/** A connector, report, column or action with no label goes by its name. */
export function useLabel(): (named: { name: string; label?: Words }) => string {
  const inWords = useWords();
  return ({ name, label }) => inWords(label) ?? name;
}

/** What a connector's users call one of its accounts, and all of them. */
export function useAccountNames(connector?: Connector): Record<'one' | 'all', string> {
  const t = useTranslations('sync');
  const inWords = useWords();
  const { one, label } = connector?.accounts ?? {};
  return { one: inWords(one) ?? t('account'), all: inWords(label) ?? t('accounts') };
}

/** Labels a name from the server by the connector's words, or else by the console's own. */
export function useNames(
  area: 'signs' | 'stages' | 'units',
  connector?: Record<string, Words>,
): (name: string) => string {
  const own: Record<string, string> = useMessages()[area];
  const inWords = useWords();
  return (name) => inWords(entryOf(connector, name)) ?? entryOf(own, name) ?? name;
}

/** Within it, the server's texts are also translated by the connector's own Portuguese. */
export function InWordsOf(props: { connector?: Connector; children: ReactNode }): ReactNode {
  // A provider's field is not a student's or a room's, whatever its name.
  const wording = { catalogue: props.connector?.portuguese, labelOf: String };
  return <OwnWording value={wording}>{props.children}</OwnWording>;
}

/** Only the time if it is today's. */
export function useMomentText(): (time: string) => string {
  const format = useFormatter();
  return (time) => {
    const date = new Date(time);
    const isToday = date.toDateString() === new Date().toDateString();
    return format.dateTime(date, isToday ? 'time' : 'moment');
  };
}
