import type { Passage, ProjectDocument } from '../documents.js';

type Format = ProjectDocument['format'];

export const PASSAGE_LENGTH = 2000;

/** What a place in each format is called, and the character that ends one in its stored text. */
export const PLACES: Record<Format, { unit: string; ending: string }> = {
  text: { unit: 'line', ending: '\n' },
  docx: { unit: 'paragraph', ending: '\n' },
  pdf: { unit: 'page', ending: '\f' },
};

/** Best first: after a blank line, a sentence, a line, a word. */
const BREAKS = [/^.*\n\n/s, /^.*[.!?]\s/s, /^.*[\n\f]/s, /^.*\s/s];

/** The length of the longest beginning of `text`, from half of `most` up, that ends at a good break. */
export function lengthToBreak(text: string, most: number): number {
  if (text.length <= most) return text.length;
  const least = Math.floor(most / 2);
  const candidates = text.slice(least, most);
  for (const pattern of BREAKS) {
    const match = pattern.exec(candidates);
    if (match) return least + match[0].length;
  }
  return text.slice(0, most).isWellFormed() ? most : most - 1;
}

/** The pieces, joined, are `text`. */
export function splitText(text: string): string[] {
  const pieces = [];
  for (let from = 0; from < text.length;) {
    const to = from + lengthToBreak(text.slice(from, from + PASSAGE_LENGTH + 1), PASSAGE_LENGTH);
    pieces.push(text.slice(from, to));
    from = to;
  }
  return pieces;
}

export function placeAt(format: Format, { place, text }: Passage, offset: number): number {
  return place + text.slice(0, offset).split(PLACES[format].ending).length - 1;
}

export function toPassages(format: Format, wholeText: string): Passage[] {
  let place = 1;
  return splitText(wholeText).map((text) => {
    const passage = { place, text };
    place = placeAt(format, passage, text.length);
    return passage;
  });
}
