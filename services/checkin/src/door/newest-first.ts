import type { PageQuery } from '@catraca/platform';
import { LessThan, type FindManyOptions } from 'typeorm';

/** Options for TypeORM's `find` on a log whose ids are in order of time. The rest of the query filters. */
export function newestFirst<T extends { id: string }>({
  limit,
  cursor,
  ...filter
}: PageQuery & Partial<NoInfer<T>>): FindManyOptions<T> {
  const where = cursor ? { ...filter, id: LessThan(cursor) } : filter;
  return { where, order: { id: 'DESC' }, take: limit + 1 } as FindManyOptions<T>;
}
