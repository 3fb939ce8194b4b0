import type { Operators } from './pdfjs.js';

/** How many numbers follow each of a path's commands: move, line, two kinds of curve, close. */
const OPERANDS = [2, 2, 6, 4, 0];
const LINE = 1;
/** A rounded frame has up to this many. A signature, or text turned into outlines, has more. */
const CURVES_OF_A_FRAME = 8;
/** Of the path's size. The mitred end of a table's border slants too, but over far less. */
const LEAST_SLANT = 0.15;

/** What a page or an annotation paints. */
export interface Painting {
  text: string;
  hasPicture: boolean;
  hasDrawing: boolean;
  hasPaths: boolean;
}

const blank = (): Painting => ({ text: '', hasPicture: false, hasDrawing: false, hasPaths: false });

/** Whether a path is more than a rule or a frame. */
function isDrawing(path: ArrayLike<number>, bounds: ArrayLike<number>): boolean {
  const [left = 0, bottom = 0, right = 0, top = 0] = Array.from(bounds);
  const least = LEAST_SLANT * Math.max(right - left, top - bottom);
  let [x, y, curves] = [0, 0, 0];
  for (let at = 0; at < path.length; at += 1) {
    const command = path[at] ?? 0;
    const operands = OPERANDS[command] ?? 0;
    if (operands === 0) continue;
    at += operands;
    const [toX, toY] = [path[at - 1] ?? 0, path[at] ?? 0];
    if (command === LINE && Math.min(Math.abs(toX - x), Math.abs(toY - y)) > least) return true;
    if (command > LINE) curves += 1;
    [x, y] = [toX, toY];
  }
  return curves > CURVES_OF_A_FRAME;
}

/** `names` are PDF.js's names of its operators, by number. */
export function paintingsOf(
  { fnArray, argsArray }: Operators,
  names: Map<unknown, string>,
): { page: Painting; annotations: Map<unknown, Painting> } {
  const page = blank();
  const annotations = new Map<unknown, Painting>();
  let current = page;
  for (const [index, operator] of fnArray.entries()) {
    const name = names.get(operator) ?? '';
    const [first, second, third] = argsArray[index] ?? [];
    if (name === 'beginAnnotation') {
      current = blank();
      annotations.set(first, current);
    } else if (name === 'showText') {
      const glyphs = first as { unicode?: string }[];
      current.text += `${glyphs.map((glyph) => glyph.unicode ?? '').join('')} `;
    } else if (/^paint(Inline)?Image/.test(name) || first === 'TilingPattern') {
      current.hasPicture = true;
    } else if (name === 'constructPath' && names.get(first) !== 'endPath') {
      const [path] = second as [ArrayLike<number> | null];
      current.hasPaths = true;
      current.hasDrawing ||= isDrawing(path ?? [], (third as ArrayLike<number> | null) ?? []);
    }
  }
  return { page, annotations };
}
