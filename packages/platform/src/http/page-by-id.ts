import { MoreThan, type FindManyOptions, type FindOptionsWhere } from 'typeorm';
import type { PageQuery } from './pages.js';

/** Options for TypeORM's `find`: the page in id order, and one row more to show that it goes on. */
export function pageById<T extends { id: string }>(
  { limit, cursor }: PageQuery,
  where: FindOptionsWhere<T> = {},
): FindManyOptions<T> {
  return {
    where: cursor ? { ...where, id: MoreThan(cursor) } : where,
    order: { id: 'ASC' },
    take: limit + 1,
  } as FindManyOptions<T>;
}
