import MiniSearch from 'minisearch';
import { plainWords } from './wording.js';

const STEM_LENGTH = 7;

/** A rough stem that suits any language: enough to join plurals and most other endings. Numbers stay whole. */
function stemOf(word: string): string {
  return /\d/.test(word) ? word : word.replace(/(?<=...)s$/, '').slice(0, STEM_LENGTH);
}

/**
 * Ranks passages for one question, by BM25. Only the question's own words are indexed, so it takes
 * little memory, and no replica has an index to keep up to date.
 */
export class PassageSearch<Place> {
  private readonly places: Place[] = [];
  private readonly index: MiniSearch;
  private readonly stems: Set<string>;

  constructor(question: string) {
    this.stems = new Set(plainWords(question).map(stemOf));
    this.index = new MiniSearch({
      fields: ['text'],
      tokenize: (text) => plainWords(text).map(stemOf),
      processTerm: (stem) => this.stems.has(stem) && stem,
    });
  }

  add(place: Place, text: string): void {
    this.index.add({ id: this.places.push(place) - 1, text });
  }

  /** Best first. If too few match, the first ones added make up the number. */
  best(count: number): Place[] {
    // Summed here, because MiniSearch favours many common words over one rare one.
    const scores = new Map<number, number>();
    for (const stem of this.stems) {
      for (const { id, score } of this.index.search(stem, { tokenize: (it) => [it] })) {
        scores.set(id as number, (scores.get(id as number) ?? 0) + score);
      }
    }
    return this.places
      .map((place, id) => ({ place, score: scores.get(id) ?? 0 }))
      .sort((a, b) => b.score - a.score)
      .slice(0, count)
      .map(({ place }) => place);
  }
}
