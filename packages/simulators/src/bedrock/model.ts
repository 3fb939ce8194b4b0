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

const sentencesOf = (excerpt: string): string[] =>
  excerpt
    .slice(excerpt.indexOf('\n') + 1)
    .split(/(?<=[.!?])\s+|\n\n|\f/)
    .map((sentence) => sentence.replace(/\s+/g, ' ').trim());

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu) ?? [];

function findings([excerpt = '']: string[]): object {
  const found = sentencesOf(excerpt).flatMap((quote) =>
    Object.entries(PATTERNS).flatMap(([kind, pattern]) => {
      const value = pattern.exec(quote)?.[0];
      return value ? { theme: `${kind}s`, kind, value, text: quote, quote } : [];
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
  return { answer: best?.quote ?? 'The excerpts do not say.', citations: best ? [best] : [] };
}

/**
 * A script in the place of a model. It knows Catraca's prompts, and picks out the sentences that hold a
 * date, an amount or a deadline. Asked to go on, it gives the rest of the same reply.
 */
export function scriptedReply(system: string, [prompt, written]: Turn[]): string {
  const blocks = prompt?.content.map(({ text }) => text) ?? [];
  const script = Object.entries({ findings, themes, answer }).find(([name]) =>
    system.includes(`{"${name}"`),
  )?.[1];
  const whole = script
    ? JSON.stringify(script(blocks))
    : `A simulated summary of ${blocks.join('').length} characters.`;
  return whole.slice(written?.content[0]?.text.length ?? 0);
}
