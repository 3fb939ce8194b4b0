import { isObject } from '@catraca/connector-kit';
import type { AskedField } from './job.entities.js';

const [MOST_FIELDS, MOST_VALUES, LONGEST_VALUE] = [10, 3, 120];

function shortened(value: unknown): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE).toWellFormed()}…` : text;
}

/** Enough of an input, which may be megabytes long, to tell its job from others in a list. */
export function askedIn(input: unknown): AskedField[] {
  return Object.entries(isObject(input) ? input : {})
    .filter(([, value]) => value !== undefined && value !== null)
    .slice(0, MOST_FIELDS)
    .map(([field, value]) => {
      const all: unknown[] = Array.isArray(value) ? value : [value];
      const values = all.slice(0, MOST_VALUES).map((it) => shortened(it ?? null));
      return { field: shortened(field), values, count: all.length };
    });
}
