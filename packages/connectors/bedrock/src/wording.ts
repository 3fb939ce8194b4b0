import { plainWords } from './plain-words.js';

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
