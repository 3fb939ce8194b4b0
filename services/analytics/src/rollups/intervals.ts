import type { Interval } from '@catraca/events';

/** In order, with those that touch or overlap joined. */
export function merged(intervals: Interval[]): Interval[] {
  const all: Interval[] = [];
  for (const { start, end } of intervals.toSorted((a, b) => a.start - b.start)) {
    const last = all.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else if (start < end) all.push({ start, end });
  }
  return all;
}

/** Those of `ordered` that overlap the interval. `ordered` do not overlap each other. */
export function overlapping<T extends Interval>(ordered: T[], { start, end }: Interval): T[] {
  let [first, beyond] = [0, ordered.length];
  while (first < beyond) {
    const middle = (first + beyond) >> 1;
    if ((ordered[middle]?.end ?? Infinity) <= start) first = middle + 1;
    else beyond = middle;
  }
  while ((ordered[beyond]?.start ?? Infinity) < end) beyond += 1;
  return ordered.slice(first, beyond);
}

/** What is left of each interval once the `holes` are cut out of it. */
export function without<T extends Interval>(intervals: T[], holes: Interval[]): T[] {
  const cuts = merged(holes);
  return intervals.flatMap((interval) => {
    const parts: T[] = [];
    let { start } = interval;
    for (const cut of overlapping(cuts, interval)) {
      if (cut.start > start) parts.push({ ...interval, start, end: cut.start });
      start = cut.end;
    }
    return start < interval.end ? [...parts, { ...interval, start }] : parts;
  });
}

export const lengthOf = (intervals: Interval[]): number =>
  intervals.reduce((sum, { start, end }) => sum + end - start, 0);
