import { fail, message, z, type Documents, type Passage } from '@catraca/connector-kit';
import { lengthToBreak, placeAt, PLACES } from '@catraca/connector-kit/document-text';
import type { Assignment, Chunk, Source } from './assignments.js';

/** How far an excerpt runs on past its chunk, so that no sentence is seen only in halves. */
const OVERLAP = 400;
const PLAIN_SIGNS: Record<string, string> = { '“': '"', '”': '"', '‘': "'", '’': "'", '–': '-' };

export interface Excerpt extends Passage {
  source: Source;
}

export const citationSchema = z.object({
  document: z.string(),
  place: z.string().describe('Such as "page 3". If not verified, all that the model was shown.'),
  quote: z.string().describe("If verified, in the document's own spelling."),
  verified: z.boolean().describe('Whether the document holds the quote.'),
});
export type Citation = z.infer<typeof citationSchema>;

async function readExcerpt(documents: Documents, { source, from, to }: Chunk): Promise<Excerpt> {
  const passages = await documents.passages(source.id, from, to + 1);
  const own = passages.slice(0, to - from);
  if (!own[0] || own.length < to - from) {
    throw fail(message('document_gone', 'The document was replaced or deleted'));
  }
  const text = own.map((passage) => passage.text).join('');
  const following = text.endsWith('\n\n') ? '' : (passages[own.length]?.text ?? '');
  const overlap = following.slice(0, lengthToBreak(following, OVERLAP));
  return { source, place: own[0].place, text: text + overlap };
}

export async function excerptsFor(
  documents: Documents,
  assignment: Assignment,
): Promise<Excerpt[]> {
  if ('notes' in assignment) return [];
  const chunks = assignment.stage === 'map' ? [assignment.chunk] : assignment.chunks;
  return Promise.all(chunks.map((chunk) => readExcerpt(documents, chunk)));
}

export function placeOf(excerpt: Excerpt, from = 0, to = excerpt.text.trimEnd().length): string {
  const { format } = excerpt.source;
  const { unit } = PLACES[format];
  const [first, last] = [from, to].map((offset) => placeAt(format, excerpt, offset));
  return first === last ? `${unit} ${first}` : `${unit}s ${first}-${last}`;
}

/** Drops what copying changes (spacing, case, curly quotes), and notes where the rest came from. */
function squeeze(text: string): { letters: string; offsets: number[] } {
  let letters = '';
  const offsets = [];
  for (let offset = 0; offset < text.length; offset += 1) {
    const sign = text.charAt(offset).trim();
    if (sign === '') continue;
    letters += PLAIN_SIGNS[sign] ?? sign.toLowerCase().charAt(0);
    offsets.push(offset);
  }
  return { letters, offsets };
}

/** Returns a function that looks a quote up in the excerpt. The place never comes from the model. */
export function quoteChecker(excerpt: Excerpt): (quote: string) => Citation {
  const { letters, offsets } = squeeze(excerpt.text);
  const document = excerpt.source.name;
  return (quote) => {
    const wanted = squeeze(quote.normalize()).letters;
    const at = letters.indexOf(wanted);
    const [from, last] = [offsets[at], offsets[at + wanted.length - 1]];
    if (wanted === '' || from === undefined || last === undefined) {
      return { document, place: placeOf(excerpt), quote, verified: false };
    }
    const found = excerpt.text.slice(from, last + 1).replace(/\s+/g, ' ');
    return { document, place: placeOf(excerpt, from, last), quote: found, verified: true };
  };
}
