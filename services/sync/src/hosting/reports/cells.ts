import {
  canonicalJson,
  isObject,
  scalarText,
  stringifyExactJson,
  type Language,
  type Message,
  type Report,
  type ReportColumn,
  type ReportRow,
  type Words,
} from '@catraca/connector-kit';
import { DateCell, NumberCell, type Cell } from '@catraca/platform';

const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i;

interface Reader {
  language?: Language;
  timeZone?: string;
}

export const isMessage = (value: unknown): value is Message =>
  isObject(value) && typeof value.code === 'string' && typeof value.text === 'string';

const isWords = (value: unknown): value is Words => isObject(value) && typeof value.en === 'string';

/** A message stays in English: the console translates those of a page, and `translated` those of a file. */
export function said(text: Words | Message, language: Language = 'en'): string {
  return isMessage(text) ? text.text : (text[language] ?? text.en);
}

export function toCell(value: unknown, { type }: ReportColumn, reader: Reader): Cell {
  const { language, timeZone } = reader;
  if (value === undefined || value === null) return null;
  if (typeof value === 'boolean' || value instanceof DateCell) return value;
  if (value instanceof Date) return new DateCell(value.toISOString(), timeZone);
  if (typeof value === 'bigint') return toCell(String(value), { type }, reader);
  if (type === 'notice' && (isMessage(value) || isWords(value))) return said(value, language);
  const text = value instanceof NumberCell ? value.text : scalarText(value);
  if (text === undefined) return canonicalJson(value);
  if (type === 'date' || type === 'time') return new DateCell(text, timeZone);
  const isNumber = type === 'number' || value instanceof NumberCell;
  return isNumber && JSON_NUMBER.test(text) ? new NumberCell(text) : text;
}

/** Written by hand, so that numbers keep every digit. `more` are further fields. */
export function rowJson(
  columns: Report['columns'],
  row: ReportRow,
  language?: Language,
  more: object = {},
): string {
  const cells = Object.entries(columns).map(([name, column]) => {
    const cell = toCell(row[name], column, { language });
    const plain = cell instanceof DateCell ? cell.text : cell;
    return `${JSON.stringify(name)}:${cell instanceof NumberCell ? cell.text : JSON.stringify(plain)}`;
  });
  const others = Object.entries(more)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `"${name}":${stringifyExactJson(value)}`);
  return `{${[...cells, ...others].join()}}`;
}
