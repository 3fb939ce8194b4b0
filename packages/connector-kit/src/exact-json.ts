import { isLosslessNumber, LosslessNumber, parse } from 'lossless-json';
import { complaint } from './basics.js';

export { stringify as stringifyExactJson } from 'lossless-json';

export const MAX_DEPTH = 64;
const TOO_DEEP = complaint('record_too_deep', 'It is nested more than 64 levels deep');

/** Finds every number that JavaScript might change, and some text that only looks like one. */
const RISKY_NUMBER = /(?:^|[:,[])\s*(-0|-?\d{16,}|-?\d+[.eE][\d.eE+-]+)\s*(?=[,\]}]|$)/g;

const isExact = (digits: string): boolean => String(Number(digits)) === digits;

/** A number that JavaScript would change, such as 9007199254740993 or 10.50, keeps its text. */
export function parseExactJson(text: string): unknown {
  // JSON.parse is several times faster. It would keep a "__proto__" field, which lossless-json does not.
  let isPlain = !text.includes('__proto__');
  RISKY_NUMBER.lastIndex = 0;
  for (let found; isPlain && (found = RISKY_NUMBER.exec(text));) isPlain = isExact(found[1] ?? '');
  if (isPlain) return JSON.parse(text);
  return parse(text, null, {
    parseNumber: (digits) => (isExact(digits) ? Number(digits) : new LosslessNumber(digits)),
    onDuplicateKey: ({ newValue }) => newValue,
  });
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === 'object' && value !== null && !Array.isArray(value) && !isLosslessNumber(value)
  );
}

/** The text of a string or a number, as ids and cursors may be either. */
export function scalarText(value: unknown): string | undefined {
  if (isLosslessNumber(value)) return value.value;
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

/** Exact numbers and sorted keys: equal content gives equal text. A RangeError if nested too deep. */
export function canonicalJson(value: unknown, depth = 0): string {
  if (depth > MAX_DEPTH) throw new RangeError(TOO_DEEP);
  if (isLosslessNumber(value)) return value.value;
  if (Array.isArray(value)) return `[${value.map((it) => canonicalJson(it, depth + 1)).join()}]`;
  if (!isObject(value)) return JSON.stringify(value ?? null);
  const fields = Object.keys(value)
    .filter((key) => value[key] !== undefined)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key], depth + 1)}`);
  return `{${fields.join()}}`;
}
