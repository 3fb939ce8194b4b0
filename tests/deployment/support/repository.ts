import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../../..');

export const read = (path) => readFileSync(join(ROOT, path), 'utf8');

/** `problemsOf` an input after `change` has spoilt a copy of it. */
export function doctored(input, change, problemsOf) {
  const copy = JSON.parse(JSON.stringify(input));
  change(copy);
  return problemsOf(copy).join('\n');
}
