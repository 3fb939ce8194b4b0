import { PASSAGE_LENGTH } from '@catraca/connector-kit/document-text';
import { childAt, isOn, valueAt, type XmlElement } from './xml.js';

/** Word allows 63 columns, though its grid can be finer. */
const MAX_SPAN = 256;
/** A passage is at least half of its greatest length, so each one gets the headings. */
const HEADINGS_EVERY = PASSAGE_LENGTH * 0.4;

const repeated = (text: string, count: number): string[] =>
  Array.from({ length: Math.min(MAX_SPAN, count) }, () => text);

/** One entry for each column of the grid. An arrow points to the cell that one is merged with. */
export function columnsOf(cell: XmlElement, text: string): string[] {
  const continues = (name: string): boolean => {
    const merge = childAt(cell, 'w:tcPr', name);
    return merge !== undefined && merge.attributes.val !== 'restart';
  };
  const arrow = continues('w:vMerge') ? '↑' : continues('w:hMerge') ? '←' : '';
  const span = Number(valueAt(cell, 'w:tcPr', 'w:gridSpan') ?? 1);
  return [text.replaceAll('|', '\\|') || arrow, ...repeated('←', span - 1)];
}

/** Writes a table's rows as lines. The model sees a long table in pieces, so its headings recur. */
export class TableLines {
  private headings: string | undefined;
  private sinceHeadings = 0;

  lineOf(row: XmlElement, columns: string[]): string {
    if (columns.every((text) => /^[←↑]?$/.test(text))) return '';
    const skipped = repeated('', Number(valueAt(row, 'w:trPr', 'w:gridBefore') ?? 0));
    const line = `| ${[...skipped, ...columns].join(' | ')} |`;
    if (this.headings === undefined) {
      const isTitle = columns.slice(1).every((text) => text === '←');
      const isMarked = isOn(childAt(row, 'w:trPr', 'w:tblHeader'));
      // An amount in a first row of data would be counted each time that it recurred.
      const isHeadings = line.length < HEADINGS_EVERY && (isMarked || !/\d[.,/]\d/.test(line));
      if (!isTitle) this.headings = isHeadings ? line : '';
      return line;
    }
    this.sinceHeadings += line.length;
    if (this.headings === '' || this.sinceHeadings < HEADINGS_EVERY) return line;
    this.sinceHeadings = 0;
    return `[First row, again: ${this.headings}] ${line}`;
  }
}
