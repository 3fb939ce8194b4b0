export function chunks<T>(items: readonly T[], size: number): T[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}

export function byId<T extends { id: string | number }>(rows: readonly T[]): Map<T['id'], T> {
  return new Map(rows.map((row) => [row.id, row]));
}

export function groupBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Many times faster than `flat`, which shows on statements of thousands of values. */
export const flatten = <T>(lists: T[][]): T[] => ([] as T[]).concat(...lists);

/** Removes and returns the first items that fit in `capacity`, or the first alone if it is larger. */
export function takeBatch<T>(items: T[], capacity: number, sizeOf: (item: T) => number): T[] {
  let size = 0;
  const firstOver = items.findIndex((item) => (size += sizeOf(item)) > capacity);
  return items.splice(0, firstOver < 0 ? Infinity : Math.max(1, firstOver));
}

export const idsOf = <Id>(rows: readonly { id: Id }[]): Id[] => rows.map(({ id }) => id);
