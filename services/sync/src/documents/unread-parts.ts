import { unreadPart, type UnreadKind, type UnreadPart } from '@catraca/connector-kit/document-text';

const MAX_RANGES = 100;

function rangesOf(places: Iterable<number>): string {
  const ranges: [first: number, last: number][] = [];
  for (const place of [...places].sort((a, b) => a - b)) {
    const open = ranges.at(-1);
    if (open && (open[1] === place - 1 || ranges.length === MAX_RANGES)) open[1] = place;
    else ranges.push([place, place]);
  }
  return ranges.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(', ');
}

/** Gathers what a person would see in a document and its text does not hold. */
export class Unread {
  private readonly found = new Map<UnreadKind, Set<number>>();

  add(kind: UnreadKind, place?: number): void {
    const places = this.found.get(kind) ?? new Set();
    this.found.set(kind, place === undefined ? places : places.add(place));
  }

  parts(unit: string): UnreadPart[] {
    return [...this.found].map(([kind, places]) => unreadPart(kind, unit, rangesOf(places)));
  }
}
