import { translate, type Coded, type Language } from '@catraca/api-client/translate';
import { createContext, use } from 'react';
import { useLocale, useMessages } from 'use-intl';
import { PLAIN_ENGLISH } from './plain-english.js';

// Eager, so that a kiosk has them with no network.
const areas = import.meta.glob<Language['catalogue']>('./server/*.json', {
  eager: true,
  import: 'default',
});
const PORTUGUESE = Object.fromEntries(Object.values(areas).flatMap((it) => Object.entries(it)));

/** What the forms, or else the import page, call a field of a student, a room or a visit. */
export function useFieldLabel(): Language['labelOf'] {
  const { visits, rooms, students, imports, attendanceRules } = useMessages();
  const { inactive } = imports;
  const labels = new Map<string, string>(
    Object.entries({ ...attendanceRules, ...visits, ...imports, ...rooms, ...students, inactive }),
  );
  return (field) => labels.get(field) ?? field;
}

/** A connector's pages give its own Portuguese, and their own labels of fields. */
export const OwnWording = createContext<Partial<Omit<Language, 'locale'>>>({});

/** Says a text of the server's in the reader's language: `say(row.reason, row)`. */
export function useServerText(
  labelOf?: Language['labelOf'],
): (text: string, coded?: Coded) => string {
  const own = use(OwnWording);
  const locale = useLocale();
  const usualLabelOf = useFieldLabel();
  const catalogue = locale === 'en' ? PLAIN_ENGLISH : { ...PORTUGUESE, ...own.catalogue };
  return (text, coded = {}) =>
    translate(text, coded, { locale, catalogue, labelOf: labelOf ?? own.labelOf ?? usualLabelOf });
}
