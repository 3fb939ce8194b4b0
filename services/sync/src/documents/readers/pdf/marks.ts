import type { TextItem } from './pdfjs.js';
import type { Shape } from './shapes.js';

/** In points, of a tick box or a radio button. A list's bullet is smaller. */
const [SMALLEST_BOX, LARGEST_BOX] = [6, 24];
/** In points. The corners of a table's borders are smaller. */
const SMALLEST_DOT = 1.2;
/** Dots per row or column, on average. A dotted frame has two; a QR code or a plot has more. */
const MOST_DOTS = 6;
/** Two bars may be just a table's shaded cells. */
const FEWEST_BARS = 3;

const isSmall = ({ width, height }: Shape): boolean =>
  Math.max(width, height) <= LARGEST_BOX && Math.abs(width - height) < 0.2 * width;

function isInside({ box: inner, width }: Shape, outer: Shape): boolean {
  const [left, bottom, right, top] = outer.box;
  const isWithin = inner[0] > left && inner[1] > bottom && inner[2] < right && inner[3] < top;
  return isWithin && width < 0.8 * outer.width;
}

function holdsText({ box: [left, bottom, right, top] }: Shape, items: TextItem[]): boolean {
  return items.some(
    ({ str, width, transform: [, , , , x, y] }) =>
      str.trim() !== '' && y >= bottom && y < top && x < right && x + width > left,
  );
}

function isSpeckled(dots: Shape[]): boolean {
  const lines = (side: 0 | 1): number => new Set(dots.map(({ box }) => Math.round(box[side]))).size;
  return dots.length > MOST_DOTS * Math.max(lines(0), lines(1));
}

/** A dot in a box, or a box that is filled where its like is hollow. */
function hasChoice(dots: Shape[], boxes: Shape[]): boolean {
  const marks = (dot: Shape, box: Shape): boolean =>
    isInside(dot, box) ||
    (!box.isSolid && box.isRound === dot.isRound && Math.abs(box.width - dot.width) < 1.5);
  return dots.some((dot) => boxes.some((box) => marks(dot, box)));
}

/** A chart's bars stand on one line and are equally thick, but not equally long. */
function hasBars(shapes: Shape[], items: TextItem[]): boolean {
  const bars = shapes.filter(
    (it) => it.isSolid && Math.min(it.width, it.height) >= SMALLEST_BOX && !holdsText(it, items),
  );
  const lengths = new Map<string, Set<number>>();
  const differs = (way: string, base: number, thickness: number, length: number): boolean => {
    const key = `${way} ${Math.round(base)} ${Math.round(thickness)}`;
    const found = (lengths.get(key) ?? new Set()).add(Math.round(length));
    lengths.set(key, found);
    return found.size >= FEWEST_BARS;
  };
  return bars.some(
    ({ box: [left, bottom], width, height }) =>
      differs('up', bottom, width, height) || differs('across', left, height, width),
  );
}

/** Whether rectangles and circles carry meaning, as ticks, rings and charts do and borders do not. */
export function hasMarks(shapes: Shape[], items: TextItem[]): boolean {
  const isRing = (it: Shape): boolean =>
    it.isRound &&
    it.height >= SMALLEST_BOX &&
    (!isSmall(it) || (!it.isSolid && holdsText(it, items)));
  const small = shapes.filter(isSmall);
  const dots = small.filter(({ isSolid, width }) => isSolid && width >= SMALLEST_DOT);
  const boxes = small.filter(({ width }) => width >= SMALLEST_BOX);
  return (
    shapes.some(isRing) || isSpeckled(dots) || hasChoice(dots, boxes) || hasBars(shapes, items)
  );
}
