import type { Operation, Step } from './operations.js';
import type { Box, Matrix } from './pdfjs.js';

/** One unbroken piece of a path, where it lies on the page. */
export interface Shape {
  box: Box;
  width: number;
  height: number;
  isRound: boolean;
  /** Filled with a colour that shows on paper. */
  isSolid: boolean;
}

interface Pen {
  matrix: Matrix;
  isPale: boolean;
}

export function moved([a, b, c, d, e, f]: Matrix, x: number, y: number): [number, number] {
  return [a * x + c * y + e, b * x + d * y + f];
}

function combined(outer: Matrix, [a, b, c, d, e, f]: Matrix): Matrix {
  const turn: Matrix = [outer[0], outer[1], outer[2], outer[3], 0, 0];
  return [...moved(turn, a, b), ...moved(turn, c, d), ...moved(outer, e, f)];
}

function shapeOf(steps: Step[], matrix: Matrix, isSolid: boolean): Shape {
  let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const step of steps) {
    const [x, y] = moved(matrix, step.x, step.y);
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [bottom, top] = [Math.min(bottom, y), Math.max(top, y)];
  }
  const isRound = steps.length > 2 && steps.every(({ kind }) => kind !== 'line');
  const size = { width: right - left, height: top - bottom };
  return { box: [left, bottom, right, top], ...size, isRound, isSolid };
}

function piecesOf(steps: Step[]): Step[][] {
  const pieces: Step[][] = [];
  for (const step of steps) {
    if (step.kind === 'move') pieces.push([]);
    pieces.at(-1)?.push(step);
  }
  return pieces;
}

/** What the page itself paints, without its annotations. */
export function shapesOf(operations: Operation[]): Shape[] {
  const shapes: Shape[] = [];
  const saved: Pen[] = [];
  let pen: Pen = { matrix: [1, 0, 0, 1, 0, 0], isPale: false };
  for (const { name, operands, path } of operations) {
    const [first] = operands;
    if (name === 'beginAnnotation') break;
    if (name === 'save' || name === 'paintFormXObjectBegin') saved.push(pen);
    if (name === 'restore' || name === 'paintFormXObjectEnd') pen = saved.pop() ?? pen;
    if (name === 'transform' || (name === 'paintFormXObjectBegin' && first)) {
      const matrix = (name === 'transform' ? operands : first) as Matrix;
      pen = { ...pen, matrix: combined(pen.matrix, matrix) };
    }
    if (name === 'setFillRGBColor') pen = { ...pen, isPale: /^#([d-f].){3}$/i.test(String(first)) };
    for (const piece of piecesOf(path?.steps ?? [])) {
      shapes.push(shapeOf(piece, pen.matrix, !!path?.isFilled && !pen.isPale));
    }
  }
  return shapes;
}
