/** The words of a text, without case or accents. */
export function plainWords(text: string): string[] {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  // Chinese and Japanese are written without spaces, so each of their signs counts as a word.
  return plain.replace(/\p{Ideographic}/gu, ' $& ').match(/[\p{L}\p{N}]+/gu) ?? [];
}
