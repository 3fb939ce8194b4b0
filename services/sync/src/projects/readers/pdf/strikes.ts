import type { Box, Matrix, Operators, TextItem } from './pdfjs.js';

/** In font sizes above the baseline. An underline or a table's border lies outside these. */
const [LOWEST, HIGHEST] = [0.15, 0.55];

function moved([a, b, c, d, e, f]: Matrix, x: number, y: number): [number, number] {
  return [a * x + c * y + e, b * x + d * y + f];
}

function combined(outer: Matrix, [a, b, c, d, e, f]: Matrix): Matrix {
  const turn: Matrix = [outer[0], outer[1], outer[2], outer[3], 0, 0];
  return [...moved(turn, a, b), ...moved(turn, c, d), ...moved(outer, e, f)];
}

/** The bounds of each path that the page itself paints. */
function pathsOf({ fnArray, argsArray }: Operators, names: Map<unknown, string>): Box[] {
  const paths: Box[] = [];
  const saved: Matrix[] = [];
  let matrix: Matrix = [1, 0, 0, 1, 0, 0];
  for (const [index, operator] of fnArray.entries()) {
    const name = names.get(operator);
    const operands = argsArray[index] ?? [];
    const [first, , bounds] = operands;
    if (name === 'beginAnnotation') break;
    if (name === 'save' || name === 'paintFormXObjectBegin') saved.push(matrix);
    if (name === 'restore' || name === 'paintFormXObjectEnd') matrix = saved.pop() ?? matrix;
    if (name === 'transform') matrix = combined(matrix, operands as Matrix);
    if (name === 'paintFormXObjectBegin' && first) matrix = combined(matrix, first as Matrix);
    if (name === 'constructPath' && names.get(first) !== 'endPath' && bounds) {
      const [left, bottom, right, top] = bounds as Box;
      const [[x1, y1], [x2, y2]] = [moved(matrix, left, bottom), moved(matrix, right, top)];
      paths.push([Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)]);
    }
  }
  return paths;
}

/** A PDF does not say that text is struck out, as a revoked clause is: it only draws a line there. */
export function hasStruckText(
  items: TextItem[],
  operators: Operators,
  names: Map<unknown, string>,
): boolean {
  const paths = pathsOf(operators, names);
  return items.some(({ str, width, transform: [, slope, , size, x, y] }) => {
    if (slope !== 0 || !/[\p{L}\p{N}]/u.test(str)) return false;
    return paths.some(
      ([left, bottom, right, top]) =>
        bottom > y + LOWEST * size &&
        top < y + HIGHEST * size &&
        Math.min(right, x + width) - Math.max(left, x) > size,
    );
  });
}
