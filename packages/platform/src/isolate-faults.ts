export interface Fault<T> {
  item: T;
  error: unknown;
}

/**
 * Does all-or-nothing `work` on the items together. When one of them makes it fail, halves the batch
 * until that one is alone, so that the others get done, in order. Other errors are thrown.
 */
export async function isolateFaults<T>(
  items: T[],
  work: (items: T[]) => Promise<void>,
  isFaultOfAnItem: (error: unknown) => boolean,
): Promise<Fault<T>[]> {
  try {
    if (items.length > 0) await work(items);
    return [];
  } catch (error) {
    if (!isFaultOfAnItem(error)) throw error;
    if (items.length === 1) return items.map((item) => ({ item, error }));
    const middle = Math.ceil(items.length / 2);
    return [
      ...(await isolateFaults(items.slice(0, middle), work, isFaultOfAnItem)),
      ...(await isolateFaults(items.slice(middle), work, isFaultOfAnItem)),
    ];
  }
}
