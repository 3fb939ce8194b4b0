import type { ConnectorReport } from '@catraca/api-client';
import { DateTime } from 'luxon';
import { useLocale, useTranslations } from 'use-intl';
import type { ExactNumber } from './queries.js';
import { entryOf } from './entry-of.js';
import { useWords } from './wording.js';

type Kind = Partial<Pick<ConnectorReport['columns'][number], 'type' | 'options'>>;

/** Intl takes at most 100 decimals. */
const DECIMAL = /^-?(?:0|[1-9]\d{0,99})(?:\.(\d{1,100}))?$/;
const DATE_OR_TIME = /^\d{4}-\d\d-\d\d(T[\d:.]+(Z|[+-][\d:]+)?)?$/;

export const isExactNumber = (value: unknown): value is ExactNumber =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === null;

/** Intl is given text, so that nothing is rounded, and 10.50 keeps its zero. */
function numberText(text: string, locale: string): string {
  const match = DECIMAL.exec(text);
  if (!match) return text;
  const decimals = match[1]?.length ?? 0;
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return new Intl.NumberFormat(locale, digits).format(text as `${number}`);
}

/** An instant is shown in the reader's zone. A month, a date, or a time with no offset, stays as it was written. */
function timeText(text: string, locale: string): string {
  const month = DateTime.fromFormat(text, 'yyyy-MM', { locale });
  if (month.isValid) return month.toLocaleString({ month: 'short', year: 'numeric' });
  const [isIso, clock, offset] = DATE_OR_TIME.exec(text) ?? [];
  const time = DateTime.fromISO(text, { locale, zone: offset ? 'system' : 'utc' });
  if (!isIso || !time.isValid) return text;
  const timeStyle = clock ? 'medium' : undefined;
  return time.toLocaleString({ dateStyle: 'medium', timeStyle, hourCycle: 'h23' });
}

/** Writes a value in the reader's locale. One that does not fit its type stays as it is. */
export function useValueText(): (value: unknown, kind: Kind) => string {
  const t = useTranslations('common');
  const locale = useLocale();
  const inWords = useWords();
  return (value, { type, options }) => {
    if (value === null || value === undefined) return '';
    const text = isExactNumber(value) ? value.rawJSON : `${value as string | number | boolean}`;
    const labelOf = (code: string): string | undefined => inWords(entryOf(options, code));
    const codes = labelOf(text) ? [text] : text.split('; ');
    if (codes.some(labelOf)) return codes.map((code) => labelOf(code) ?? code).join('; ');
    if (typeof value === 'boolean') return t(value ? 'yes' : 'no');
    if (type === 'number') return numberText(text, locale);
    return type === 'date' || type === 'time' ? timeText(text, locale) : text;
  };
}
