export interface Turn {
  role: 'user' | 'assistant';
  content: { text: string }[];
}

const PATTERNS = {
  deadline: /\b(?:within|prazo de) \d+ (?:days|dias)/i,
  amount: /(?:R\$|\$|€) ?\d[\d.,]*\d/,
  date: /\b(?:\d{4}-\d\d-\d\d|\d\d\/\d\d\/\d{4})\b/,
};
const NOTES_PER_SUMMARY = 8;
const THEMES_IN_PORTUGUESE: Record<string, string> = {
  deadline: 'Prazos',
  amount: 'Valores',
  date: 'Datas',
};

/** A model writes in the language of the request, which is the last block. */
const isPortuguese = (blocks: string[]): boolean =>
  /[ãõç]|\b(os|de|qual|todos)\b/i.test(blocks.at(-1) ?? '');

const sentencesOf = (excerpt: string): string[] =>
  excerpt
    .slice(excerpt.indexOf('\n') + 1)
    .split(/(?<=[.!?])\s+|\n\n|\f/)
    .map((sentence) => sentence.replace(/\s+/g, ' ').trim());

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu) ?? [];

function findings(blocks: string[]): object {
  const found = sentencesOf(blocks[0] ?? '').flatMap((quote) =>
    Object.entries(PATTERNS).flatMap(([kind, pattern]) => {
      const value = pattern.exec(quote)?.[0];
      const theme = isPortuguese(blocks) ? THEMES_IN_PORTUGUESE[kind] : `${kind}s`;
      return value ? { theme, kind, value, text: quote, quote } : [];
    }),
  );
  return { findings: found };
}

function notesIn([block = '']: string[]): { note: number; theme: string; text: string }[] {
  return block
    .split('\n')
    .slice(1)
    .map((line) => JSON.parse(line) as ReturnType<typeof notesIn>[number]);
}

function themes(blocks: string[]): object {
  const merged: { theme: string; text: string; notes: number[] }[] = [];
  for (const { note, theme, text } of notesIn(blocks)) {
    const last = merged.at(-1);
    if (last?.theme === theme && last.notes.length < NOTES_PER_SUMMARY) last.notes.push(note);
    else merged.push({ theme, text, notes: [note] });
  }
  return { themes: merged };
}

function answer(blocks: string[]): object {
  const asked = new Set(wordsOf(blocks.at(-1) ?? ''));
  const overlap = (quote: string): number => wordsOf(quote).filter((it) => asked.has(it)).length;
  const [best] = blocks
    .slice(0, -1)
    .flatMap((block, index) => sentencesOf(block).map((quote) => ({ excerpt: index + 1, quote })))
    .filter(({ quote }) => overlap(quote) > 0)
    .sort((a, b) => overlap(b.quote) - overlap(a.quote));
  const nothing = isPortuguese(blocks) ? 'Os trechos não dizem.' : 'The excerpts do not say.';
  return { answer: best?.quote ?? nothing, citations: best ? [best] : [] };
}

function summary(blocks: string[]): string {
  const { length } = blocks.join('');
  return isPortuguese(blocks)
    ? `Um resumo simulado de ${length} caracteres.`
    : `A simulated summary of ${length} characters.`;
}

/**
 * A script in the place of a model. It knows Catraca's prompts, and picks out the sentences that hold a
 * date, an amount or a deadline. Asked to go on, it gives the rest of the same reply.
 */
export function scriptedReply(system: string, [prompt, written]: Turn[]): string {
  const blocks = prompt?.content.map(({ text }) => text) ?? [];
  // With no system prompt, the instructions are the first block.
  const instructions = system || (blocks.length > 1 && blocks.shift()) || '';
  const script = Object.entries({ findings, themes, answer }).find(([name]) =>
    instructions.includes(`{"${name}"`),
  )?.[1];
  const whole = script ? JSON.stringify(script(blocks)) : summary(blocks);
  return whole.slice(written?.content[0]?.text.length ?? 0);
}
