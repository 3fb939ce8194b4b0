import { notFound, type Documents, type ProjectDocument } from '@catraca/connector-kit';
import {
  PASSAGE_LENGTH,
  placeAt,
  PLACES,
  type CitedPassage,
} from '@catraca/connector-kit/document-text';
import type { Citation } from '../excerpts.js';
import type { Report } from '../report.js';
import type { Speaker } from './phrases.js';
import { sourceText } from './texts.js';

const PASSAGES_PER_READ = 25;
const CONTEXT_LENGTH = 900;

type Texts = Pick<CitedPassage, 'before' | 'quote' | 'after'>;

/** Some text on each side, cut between words. */
function around(text: string, from: number, to: number): Texts {
  const [start, end] = [Math.max(0, from - CONTEXT_LENGTH), to + CONTEXT_LENGTH];
  const [before, after] = [text.slice(start, from), text.slice(to, end)];
  const shown = (part: string): string => part.replaceAll('\f', '\n\n').toWellFormed();
  return {
    before: shown(start > 0 ? before.replace(/^\S{0,40}/, '…') : before),
    quote: shown(text.slice(from, to)),
    after: shown(end < text.length ? after.replace(/\S{0,40}$/, '…') : after),
  };
}

/** Finds a quote that starts at a place. An empty one stands for the beginning of that place. */
export async function locate(
  documents: Documents,
  { id, format, passages: count }: ProjectDocument,
  place: number,
  quote: string,
): Promise<Texts | undefined> {
  // A stored quote has its runs of spaces and line breaks as one space.
  const pattern = new RegExp(quote.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/ /g, '\\s+'));
  const overlap = 2 + Math.ceil((2 * quote.length) / PASSAGE_LENGTH);
  for (let from = 0; from < count; from += PASSAGES_PER_READ) {
    const [first, end] = [Math.max(0, from - 1), from + PASSAGES_PER_READ];
    const passages = await documents.passages(id, first, end + overlap);
    if (!passages[0] || passages[0].place > place) break;
    const whole = { place: passages[0].place, text: passages.map(({ text }) => text).join('') };
    const earlier = whole.text.split(PLACES[format].ending, place - whole.place);
    const start = earlier.reduce((sum, { length }) => sum + length + 1, 0);
    const match = pattern.exec(whole.text.slice(start));
    if (!match) continue;
    const at = start + match.index;
    // One that starts in the overlap is left to the next read, which has the text after it.
    const ownLength = passages.slice(0, end - first).reduce((sum, it) => sum + it.text.length, 0);
    if (at >= ownLength || placeAt(format, whole, at) !== place) continue;
    return around(whole.text, at, at + match[0].length);
  }
  return undefined;
}

/** A finding's citation has the finding's number. An answer's are counted from 1. */
function citationOf(report: Report, number: number): Citation {
  const citation =
    'answer' in report ? report.citations[number - 1] : report.findings[number - 1]?.citation;
  if (!citation) throw notFound('citation');
  return citation;
}

/** Never shows the text of another version as though the model had read it. */
export async function passageOf(
  documents: Documents,
  report: Report,
  number: number,
  speaker: Speaker,
): Promise<CitedPassage> {
  const citation = citationOf(report, number);
  const { document: name, verified } = citation;
  const quote = verified ? citation.quote : '';
  const alone = { source: sourceText(citation, speaker), before: '', quote, after: '' };
  const document = (await documents.list(report.project)).find((it) => it.name === name);
  if (!document) return { ...alone, notice: speaker.say('documentDeleted') };

  const versions = 'answer' in report ? report.sources : report.documents;
  // A report of an earlier release does not say which text it read.
  const read = versions?.find((it) => it.name === name)?.textSha256 ?? document.textSha256;
  const place = Number(/\d+/.exec(citation.place)?.[0]);
  const texts = read === document.textSha256 && (await locate(documents, document, place, quote));
  if (!texts) return { ...alone, notice: speaker.say('documentReplaced') };
  if (verified) return { ...alone, ...texts, notice: null };
  return { ...alone, after: texts.after, notice: speaker.say('quoteMissing') };
}
