import type { Schema } from './schema.js';

/** How a value is typed in a text field. */
export interface Notation {
  read: (text: string) => unknown;
  write: (value: never) => string;
}

const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

/** Cuts a line at its first separator. */
const halvesOf = (line: string, separator: RegExp): (string | undefined)[] =>
  line.split(new RegExp(`${separator.source}(.*)`), 2).map((half) => half.trim());

const TEXT: Notation = { read: (text) => text.trim(), write: String };

/** A password may begin or end with a space. */
const EXACT_TEXT: Notation = { read: (text) => text, write: String };

const NUMBER: Notation = { read: Number, write: String };

const TEXT_OR_NUMBER: Notation = {
  read: (text) => (/^\d+$/.test(text.trim()) ? Number(text) : text.trim()),
  write: String,
};

const TEXT_OR_LIST: Notation = {
  read(text) {
    const parts = linesOf(text.replaceAll(',', '\n'));
    return parts.length === 1 ? parts[0] : parts;
  },
  write: (value: string | string[]) => [value].flat().join(', '),
};

/** What is not JSON goes as text, for the server to refuse by name. */
const JSON_TEXT: Notation = {
  read(text) {
    try {
      return JSON.parse(text) as unknown;
    } catch {
      return text;
    }
  },
  write: (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value, null, 2)),
};

const LIST: Notation = { read: linesOf, write: (items: string[]) => items.join('\n') };

const NUMBER_LIST: Notation = { ...LIST, read: (text) => linesOf(text).map(Number) };

/** A line with no colon goes as null, for the server to refuse by name. */
const PAIRS: Notation = {
  read: (text) =>
    Object.fromEntries(
      linesOf(text).map((line) => {
        const [name = '', value = null] = halvesOf(line, /:/);
        return [name, value];
      }),
    ),
  write: (pairs: Record<string, string | null>) =>
    Object.entries(pairs)
      .map((pair) => pair.join(': '))
      .join('\n'),
};

/** Two columns pasted from a spreadsheet have a tab between them. */
export const ACCOUNTS: Notation = {
  read: (text) =>
    linesOf(text).map((line) => {
      const [id, name] = halvesOf(line, /[;\t]/);
      return { id, ...(name && { name }) };
    }),
  write: (accounts: { id: string; name?: string }[]) =>
    accounts.map(({ id, name }) => (name ? `${id}; ${name}` : id)).join('\n'),
};

export const isNumeric = (type?: string): boolean => type === 'integer' || type === 'number';

export function notationOf(
  { type, items, anyOf, contentMediaType }: Schema,
  isSecret: boolean,
): Notation {
  if (contentMediaType === 'application/json') return JSON_TEXT;
  if (type === 'array') return isNumeric(items?.type) ? NUMBER_LIST : LIST;
  if (type === 'object') return PAIRS;
  if (isNumeric(type)) return NUMBER;
  if (anyOf?.some((it) => it.type === 'array')) return TEXT_OR_LIST;
  if (anyOf?.some((it) => it.type === 'integer')) return TEXT_OR_NUMBER;
  return isSecret ? EXACT_TEXT : TEXT;
}
