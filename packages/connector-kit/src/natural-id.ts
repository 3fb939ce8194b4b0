import { hash } from 'node:crypto';

/** A short id for a combination of texts that are too long to index together. */
export function naturalId(...parts: string[]): string {
  return hash('sha256', JSON.stringify(parts), 'base64url').slice(0, 27);
}
