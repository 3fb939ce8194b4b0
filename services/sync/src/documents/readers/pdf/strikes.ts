import type { Matrix, TextItem } from './pdfjs.js';
import { moved, type Shape } from './shapes.js';

/** In font sizes above the baseline. An underline or a table's border lies outside these. */
const [LOWEST, HIGHEST] = [0.15, 0.55];
/** In font sizes. A highlight is thicker. */
const THICKEST = 0.6;

function isStruck({ width, transform: [a, b, c, d, x, y] }: TextItem, shapes: Shape[]): boolean {
  const size = Math.hypot(c, d);
  const angle = Math.atan2(b, a);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  // Measures along the text and above it, since a page may lie on its side.
  const upright: Matrix = [cos, -sin, sin, cos, 0, 0];
  return shapes.some(({ box: [left, bottom, right, top] }) => {
    const [from, low] = moved(upright, left - x, bottom - y);
    const [to, high] = moved(upright, right - x, top - y);
    const middle = (low + high) / 2 / size;
    if (middle < LOWEST || middle > HIGHEST || Math.abs(high - low) > THICKEST * size) return false;
    const covered = Math.min(Math.max(from, to), width) - Math.max(Math.min(from, to), 0);
    return covered > Math.min(size, 0.8 * width);
  });
}

/** A PDF does not say that text is struck out, as a revoked clause is: it only draws a line there. */
export function hasStruckText(items: TextItem[], shapes: Shape[]): boolean {
  return items.some((item) => /[\p{L}\p{N}]/u.test(item.str) && isStruck(item, shapes));
}
