import { SERVICE_NAMES } from '@catraca/platform';

/** PostgreSQL's limit. MySQL's is 64. */
const MAX_NAME_LENGTH = 63;
const MAX_PREFIX_LENGTH = 32;

export const TABLE_PREFIX = /^(?=.{1,32}$)[a-z][a-z0-9]*(_[a-z0-9]+)*$/;

/** The databases keep these column names for themselves. */
export const SYSTEM_COLUMNS = [
  ...['cmax', 'cmin', 'ctid', 'oid', 'tableoid', 'xmax', 'xmin'],
  ...['db_roll_ptr', 'db_row_id', 'db_trx_id', 'fts_doc_id'],
];

/** Catraca's own tables begin so, and may be in the same database. */
export const isReservedPrefix = (prefix: string): boolean =>
  SERVICE_NAMES.some((service) => `${prefix}_`.startsWith(`${service}_`));

/**
 * Any text as lower-case words that begin with a letter: "preçoTotal" is `preco_total`. So no text is
 * ever read as SQL, or takes one of Catraca's names, which begin with an underscore or have two.
 */
export function plainName(text: string, fallback: string): string {
  const words = text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  const name = words?.join('_') ?? fallback;
  return /^\d/.test(name) ? `${fallback}_${name}` : name;
}

const cut = (name: string, length: number): string => name.slice(0, length).replace(/_$/, '');

/** `wanted`, or else the first of `wanted_2`, `wanted_3`… that is free, cut to fit. */
export function freeName(wanted: string, taken: Set<string>): string {
  for (let number = 1; ; number += 1) {
    const suffix = number === 1 ? '' : `_${number}`;
    const name = cut(wanted, MAX_NAME_LENGTH - suffix.length) + suffix;
    if (!taken.has(name)) return name;
  }
}

export function defaultPrefix(connection: string): string {
  const name = plainName(connection, 'data');
  return cut(isReservedPrefix(name) ? `data_${name}` : name, MAX_PREFIX_LENGTH);
}
