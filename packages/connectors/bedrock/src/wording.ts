/** The words of a text, without case or accents. */
export function plainWords(text: string): string[] {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  // Chinese and Japanese are written without spaces, so each of their signs counts as a word.
  return plain.replace(/\p{Ideographic}/gu, ' $& ').match(/[\p{L}\p{N}]+/gu) ?? [];
}

export const EXHAUSTIVE_WORDING = [
  ...['exaustivamente', 'exaustivo', 'exaustiva', 'integralidade', 'integralmente', 'na íntegra'],
  ...['todos os arquivos', 'todos os documentos', 'processo completo', 'analisando todos'],
  ...['análise completa', 'análise total', 'em sua totalidade'],
  ...['exhaustively', 'exhaustive', 'entirety', 'in full', 'all files', 'all the files'],
  ...['all documents', 'all the documents', 'every file', 'every document'],
  ...['entire case', 'whole case', 'complete case', 'analysing all', 'analyzing all'],
  ...['complete analysis', 'full analysis', 'total analysis'],
];

const spaced = (text: string): string => ` ${plainWords(text).join(' ')} `;

/** Whole words, whatever their case and accents. */
export function asksForEverything(question: string, wording: string[]): boolean {
  const words = spaced(question);
  return wording.map(spaced).some((phrase) => phrase.trim() !== '' && words.includes(phrase));
}
