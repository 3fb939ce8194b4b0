import { addDays, type Range } from './dates.js';

// Sets of days, kept as lists of ranges.

/** The same days in order, with no range that touches another. */
export function merged(ranges: Range[]): Range[] {
  const result: Range[] = [];
  for (const { from, to } of ranges.toSorted((a, b) => (a.from < b.from ? -1 : 1))) {
    if (from > to) continue;
    const last = result.at(-1);
    if (!last || addDays(from, -1) > last.to) result.push({ from, to });
    else if (to > last.to) last.to = to;
  }
  return result;
}

/** The days that are within the bounds. */
export function within(ranges: Range[], bounds: Partial<Range>): Range[] {
  return ranges.flatMap((range) => {
    const from = bounds.from && bounds.from > range.from ? bounds.from : range.from;
    const to = bounds.to && bounds.to < range.to ? bounds.to : range.to;
    return from <= to ? { from, to } : [];
  });
}

export function without(ranges: Range[], removed: Range[]): Range[] {
  const cut = (range: Range, { from, to }: Range): Range[] => {
    if (to < range.from || from > range.to) return [range];
    const before = from > range.from ? [{ from: range.from, to: addDays(from, -1) }] : [];
    return to < range.to ? [...before, { from: addDays(to, 1), to: range.to }] : before;
  };
  return removed.reduce((left, hole) => left.flatMap((range) => cut(range, hole)), ranges);
}

export const covers = (ranges: Range[], range: Range): boolean =>
  without([range], ranges).length === 0;

/** From the first day to the last. */
export function spanOf(ranges: Range[]): Range | undefined {
  const [first, ...others] = ranges;
  return (
    first &&
    others.reduce(
      (span, { from, to }) => ({
        from: from < span.from ? from : span.from,
        to: to > span.to ? to : span.to,
      }),
      first,
    )
  );
}

export const oneDay = (date: string): Range => ({ from: date, to: date });

export const widened = ({ from, to }: Range, days: number): Range =>
  days === 0 ? { from, to } : { from: addDays(from, -days), to: addDays(to, days) };
