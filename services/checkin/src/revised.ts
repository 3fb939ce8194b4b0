import { nextEventTime } from '@catraca/events';

/** The next version of a row. Its `updatedAt` is also the time of the event that announces it. */
export function revised<T extends { updatedAt: number; version: number }>(
  row: T,
  changes: Partial<NoInfer<T>> = {},
): T {
  return { ...row, ...changes, updatedAt: nextEventTime(row.updatedAt), version: row.version + 1 };
}
