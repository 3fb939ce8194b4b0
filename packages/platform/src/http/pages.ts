import { z } from 'zod';
import { complaint } from '../message.js';

export function cursorField(pattern: RegExp): z.ZodOptional<z.ZodString> {
  const expected = complaint('not_a_cursor', 'must be the nextCursor of an earlier page');
  return z.string().regex(pattern, expected).optional();
}

export const pageQuerySchema = z.strictObject({
  limit: z.coerce.number().int().min(1).max(1000).default(100),
  cursor: cursorField(/^[\w-]{1,64}$/),
});
export type PageQuery = z.infer<typeof pageQuerySchema>;

export interface Page<T> {
  items: T[];
  nextCursor: string | null;
}

export function pageSchema<T>(item: z.ZodType<T>): z.ZodType<Page<T>> {
  return z.object({ items: z.array(item), nextCursor: z.string().nullable() });
}

/** `rows` are up to `limit + 1` in page order. */
export function toPage<Row extends { id: string }, Item>(
  rows: Row[],
  { limit }: PageQuery,
  present: (row: Row) => Item,
  cursorOf: (row: Row) => string = (row) => row.id,
): Page<Item> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit).map(present), nextCursor: last ? cursorOf(last) : null };
}
