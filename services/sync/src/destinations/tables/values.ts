import { canonicalJson, scalarText } from '@catraca/connector-kit';
import Big from 'big.js';
import type { Capacity, Cell, Shape } from '../databases/user-database.js';

/** Any number of so many digits fits in 64 bits. */
const INTEGER_DIGITS = 18;
const DATE = /^[1-9]\d{3}-\d\d-\d\d$/;
const TIMESTAMP =
  /^(\d{4}-\d\d-\d\d)T((?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d)(\.\d{1,6})?(Z|[+-]\d\d:\d\d)$/;

const TEXT: Shape = { type: 'text' };

/** `Date` takes 30 February for 2 March. */
function isDate(text: string): boolean {
  return DATE.test(text) && new Date(text).getUTCDate() === Number(text.slice(-2));
}

/** A time with its offset, in UTC. Undefined unless both databases can hold it exactly. */
function inUtc(text: string): string | undefined {
  const [, day, time, fraction = '', offset] = TIMESTAMP.exec(text) ?? [];
  if (!day || !isDate(day)) return undefined;
  const epochMs = Date.parse(`${day}T${time}${offset}`);
  const utc = Number.isNaN(epochMs) ? '' : new Date(epochMs).toISOString();
  return DATE.test(utc.slice(0, 10)) ? utc.slice(0, 19).replace('T', ' ') + fraction : undefined;
}

/** A number with no exponent, or undefined if it would then be longer than any column. */
function writtenOut(number: string, { digits, scale }: Capacity): string | undefined {
  if (!/e/i.test(number)) return number;
  const big = new Big(number);
  return big.e < digits && big.e >= -scale ? big.toFixed() : undefined;
}

function numberShape(number: string, capacity: Capacity): Shape {
  const [whole, fraction = ''] = writtenOut(number, capacity)?.replace('-', '').split('.') ?? [];
  if (!whole || whole.length > capacity.digits || fraction.length > capacity.scale) return TEXT;
  if (!fraction && whole.length <= INTEGER_DIGITS) return { type: 'integer' };
  return { type: 'decimal', scale: fraction.length };
}

/** The narrowest column that holds a value exactly. The value is not null. */
export function shapeOf(value: unknown, capacity: Capacity): Shape {
  if (typeof value === 'boolean') return { type: 'boolean' };
  if (typeof value === 'string') {
    if (isDate(value)) return { type: 'date' };
    return inUtc(value) ? { type: 'timestamp' } : TEXT;
  }
  const number = scalarText(value);
  return number === undefined ? { type: 'json' } : numberShape(number, capacity);
}

const isNumber = ({ type }: Shape): boolean => type === 'integer' || type === 'decimal';

/** The narrowest column that holds all that both do. */
export function widest(a: Shape, b: Shape): Shape {
  if (a.type === b.type && a.type !== 'decimal') return { type: a.type };
  if (!isNumber(a) || !isNumber(b)) return TEXT;
  return { type: 'decimal', scale: Math.max(a.scale ?? 0, b.scale ?? 0) };
}

/** Puts U+FFFD for half of a surrogate pair, and for a NUL where the database holds none. */
export function storableText(text: string, { holdsNul }: Capacity): string {
  return (holdsNul ? text : text.replaceAll('\0', '\uFFFD')).toWellFormed();
}

export function timeCell(epochMs: number | null, { utcSuffix }: Capacity): Cell {
  if (epochMs === null) return null;
  return new Date(epochMs).toISOString().slice(0, -1).replace('T', ' ') + utcSuffix;
}

/** A value as its column takes it. The column is at least as wide as the value's own shape. */
export function cellOf(value: unknown, column: Shape, capacity: Capacity): Cell {
  if (value === null || value === undefined) return null;
  if (column.type === 'boolean') return value ? '1' : '0';
  const text = scalarText(value) ?? canonicalJson(value);
  if (isNumber(column)) return writtenOut(text, capacity) ?? text;
  if (column.type === 'timestamp') return `${inUtc(text)}${capacity.utcSuffix}`;
  return storableText(text, capacity);
}
