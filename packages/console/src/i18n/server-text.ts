import { useLocale } from 'use-intl';
import { inPortuguese } from './in-portuguese.js';

/** For what the server says in words of its own, such as why a file or a step failed. */
export function useServerText(): (text: string) => string {
  return useLocale() === 'pt-BR' ? inPortuguese : (text) => text;
}
