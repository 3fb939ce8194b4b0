import { shiftedDigits } from '../symbols.js';
import type { Box, TextItem } from './pdfjs.js';

/** In font sizes: a gap that is wider than between words, and a narrow letter's width. */
const WIDE_GAP = 1;
const LETTER_WIDTH = 0.45;
/** In letters. A smaller indent is a paragraph's, not a column's. */
const LEAST_INDENT = 9;
const LAST_COLUMN = 250;

/** Text at a place, measured along and across the direction in which it is written. */
interface Piece {
  text: string;
  from: number;
  to: number;
  baseline: number;
  size: number;
  angle: number;
}

export interface Insert {
  text: string;
  rect: Box;
}

function pieceOf({ str: text, transform: [a, b, c, d, x, y], width }: TextItem): Piece {
  const angle = Math.atan2(b, a);
  const from = x * Math.cos(angle) + y * Math.sin(angle);
  const baseline = y * Math.cos(angle) - x * Math.sin(angle);
  return { text, from, to: from + width, baseline, size: Math.hypot(c, d), angle };
}

function isRaised({ size, baseline, from }: Piece, before: Piece): boolean {
  const isSmallAndHigh = size < 0.8 * before.size && baseline > before.baseline + 0.2 * before.size;
  return isSmallAndHigh && Math.abs(from - before.to) < 0.2 * before.size;
}

/** Keeps the order in which the page was written, which is how its columns of prose are read. */
function linesOf(items: TextItem[]): Piece[][] {
  const lines: Piece[][] = [];
  let last: Piece | undefined;
  for (const item of items) {
    const piece = pieceOf(item);
    if (piece.text.trim() !== '') {
      if (!last || Math.abs(piece.baseline - last.baseline) > last.size) lines.push([]);
      else if (isRaised(piece, last)) piece.text = shiftedDigits(piece.text, 'superscript');
      lines.at(-1)?.push(piece);
      last = piece;
    } else if (last && piece.text !== '') last.text += ' ';
    if (item.hasEOL) last = undefined;
  }
  return lines;
}

/** Puts a field or a note on the line that it stands beside, or else under the one above it. */
function insert(lines: Piece[][], { text, rect: [from, bottom, to, top] }: Insert): void {
  const piece = { text: ` ${text} `, from, to, baseline: bottom, size: top - bottom, angle: 0 };
  const distance = (line: Piece[]): number =>
    Math.min(...line.map((it) => Math.max(it.from - to, from - it.to)));
  const heightOf = (line: Piece[]): number => line[0]?.baseline ?? 0;
  const [beside] = lines
    .filter((line) => heightOf(line) >= bottom - 2 && heightOf(line) < top)
    .sort((a, b) => distance(a) - distance(b));
  if (beside) {
    beside.splice(beside.findLastIndex((it) => it.from <= from) + 1, 0, piece);
    return;
  }
  const [above] = lines
    .filter((line) => heightOf(line) >= top)
    .sort((a, b) => heightOf(a) - heightOf(b));
  lines.splice(above ? lines.indexOf(above) + 1 : 0, 0, [piece]);
}

/** A page's text, with spaces that keep whatever stands in a column under its heading. */
export function layOut(items: TextItem[], inserts: Insert[]): string {
  const lines = linesOf(items);
  const sizes = lines.flatMap((line) => line.map(({ size }) => size)).sort((a, b) => a - b);
  const letter = LETTER_WIDTH * Math.max(1, sizes[sizes.length >> 1] ?? 10);
  for (const one of inserts) insert(lines, one);
  const margins = new Map<number, number>();
  for (const { angle, from } of lines.flat()) {
    margins.set(angle, Math.min(from, margins.get(angle) ?? from));
  }

  const write = (line: Piece[]): string =>
    line.reduce((text, { from, angle, size, text: own }, index) => {
      const column = Math.min(LAST_COLUMN, Math.round((from - (margins.get(angle) ?? 0)) / letter));
      const before = line[index - 1];
      if (!before) return ' '.repeat(column < LEAST_INDENT ? 0 : column) + own.trimStart();
      const isApart = Math.abs(from - before.to) > WIDE_GAP * Math.min(size, before.size);
      return isApart ? `${text.trimEnd()}  `.padEnd(column) + own.trimStart() : text + own;
    }, '');
  return lines.map((line) => write(line).trimEnd()).join('\n');
}
