import { deburr } from 'es-toolkit';

/** Without case, accents or strokes, so that "joao" finds "João" and "lucja" finds "Łucja". */
export function folded(text: string): string {
  return deburr(text.toLowerCase());
}
