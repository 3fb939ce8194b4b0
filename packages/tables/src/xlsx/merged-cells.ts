import type { Archive } from '../archive.js';
import { TABLE_LIMITS } from '../limits.js';
import { columnAt, type CellDetail, type RawRow } from '../raw-row.js';
import { tooMany } from '../table-error.js';
import { textOf } from './xml.js';

const MERGE = /[<:]mergeCell\s[^<>]{0,200}?ref=["']([A-Z]{1,3})(\d+):([A-Z]{1,3})(\d+)["']/g;
const LONGEST_TAG = 300;

export interface Range {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** A sheet lists its merged ranges after its rows. A text search finds them far sooner than a parser. */
export async function readMergedRanges(archive: Archive, path: string): Promise<Range[]> {
  const ranges: Range[] = [];
  let unfinished = '';
  for await (const slice of textOf(archive, path)) {
    const text = unfinished + slice;
    let end = 0;
    for (const match of text.matchAll(MERGE)) {
      const [whole, left = '', top, right = '', bottom] = match;
      ranges.push({
        top: Number(top),
        bottom: Number(bottom),
        left: columnAt(left),
        right: columnAt(right),
      });
      end = match.index + whole.length;
    }
    unfinished = text.slice(Math.max(end, text.length - LONGEST_TAG));
    const { mergedCells } = TABLE_LIMITS;
    if (ranges.length > mergedCells) throw tooMany(mergedCells, 'merged cells');
  }
  return ranges.filter(({ left }) => left < TABLE_LIMITS.columns).sort((a, b) => a.top - b.top);
}

/** A merged cell's value holds for all its rows, and whatever is stored under it is not shown. */
export async function* withMergedCells(
  rows: AsyncIterable<RawRow>,
  ranges: Range[],
): AsyncGenerator<RawRow> {
  const open = new Map<number, Range & { value?: string; detail?: CellDetail }>();
  let next = 0;
  for await (const raw of rows) {
    const { row, values, details = [] } = raw;
    for (let range = ranges[next]; range && range.top <= row; range = ranges[++next]) {
      const first = range.top === row && { value: values[range.left], detail: details[range.left] };
      open.set(range.left, { ...range, ...first });
    }
    for (const { left, bottom } of open.values()) if (bottom < row) open.delete(left);
    if (open.size === 0) {
      yield raw;
      continue;
    }
    const merged = [...open.values()].map(({ top, left, right, value = '', detail }) => {
      while (values.length <= left) values.push('');
      values.fill('', left, right + 1)[left] = value;
      details.fill(undefined, left, right + 1)[left] = detail;
      return { left, right, isFromAbove: top < row };
    });
    yield { row, values, details, merged };
  }
}
