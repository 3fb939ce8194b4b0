import { fail, isObject, message, parseExactJson, scalarText } from '@catraca/connector-kit';

const PLACEHOLDER = /\{(account|parent\.[^{}"]+)\}/g;

/** The JSON text of what each placeholder stands for, by its name. As text, numbers stay exact. */
export type Values = Record<string, string>;

/** The names of the placeholders anywhere in a setting, such as `parent.id`. */
export function placeholdersIn(setting: unknown): string[] {
  return [...JSON.stringify(setting ?? '').matchAll(PLACEHOLDER)].map(([, name = '']) => name);
}

const valueOf = (values: Values, name: string): unknown => parseExactJson(values[name] ?? 'null');

/** Escapes a value that stands between quotes: single for OData and SQL, double for GraphQL. */
export function fillText(
  template: string,
  values: Values,
  encode: (text: string) => string = String,
): string {
  return template.replace(PLACEHOLDER, (whole, name: string, at: number) => {
    const text = scalarText(valueOf(values, name)) ?? '';
    const around = `${template[at - 1]}${template[at + whole.length]}`;
    if (around === "''") return encode(text.replaceAll("'", "''"));
    return encode(around === '""' ? JSON.stringify(text).slice(1, -1) : text);
  });
}

export function fillUrl(template: string, values: Values): URL {
  const encode = (text: string): string => {
    if (/^\.\.?$/.test(text))
      throw fail(message('id_of_dots', 'An id of only dots cannot go in a URL'));
    return encodeURIComponent(text.toWellFormed());
  };
  return new URL(fillText(template, values, encode));
}

/** A text that is only a placeholder takes its value's type, so that a number stays a number. */
export function fillJson(template: unknown, values: Values): unknown {
  if (typeof template === 'string') {
    const [name = ''] = placeholdersIn(template);
    return name && template === `{${name}}` ? valueOf(values, name) : fillText(template, values);
  }
  if (Array.isArray(template)) return template.map((it) => fillJson(it, values));
  if (!isObject(template)) return template;
  return Object.fromEntries(
    Object.entries(template).map(([name, value]) => [name, fillJson(value, values)]),
  );
}
