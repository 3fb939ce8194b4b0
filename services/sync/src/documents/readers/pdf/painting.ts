import type { Operation, Step } from './operations.js';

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
function isDrawing(steps: Step[], bounds: ArrayLike<number>): boolean {
  const [left = 0, bottom = 0, right = 0, top = 0] = Array.from(bounds);
  const least = LEAST_SLANT * Math.max(right - left, top - bottom);
  const slants = ({ kind, x, y }: Step, at: number): boolean => {
    const from = steps[at - 1] ?? { x, y };
    return kind === 'line' && Math.min(Math.abs(x - from.x), Math.abs(y - from.y)) > least;
  };
  const curves = steps.filter(({ kind }) => kind === 'curve');
  return steps.some(slants) || curves.length > CURVES_OF_A_FRAME;
}

export function paintingsOf(operations: Operation[]): {
  page: Painting;
  annotations: Map<unknown, Painting>;
} {
  const page = blank();
  const annotations = new Map<unknown, Painting>();
  let current = page;
  for (const { name, operands, path } of operations) {
    const [first, , third] = operands;
    if (name === 'beginAnnotation') {
      current = blank();
      annotations.set(first, current);
    } else if (name === 'showText') {
      const glyphs = first as { unicode?: string }[];
      current.text += `${glyphs.map((glyph) => glyph.unicode ?? '').join('')} `;
    } else if (/^paint(Inline)?Image/.test(name) || first === 'TilingPattern') {
      current.hasPicture = true;
    } else if (path) {
      current.hasPaths = true;
      current.hasDrawing ||= isDrawing(path.steps, (third as ArrayLike<number> | null) ?? []);
    }
  }
  return { page, annotations };
}
