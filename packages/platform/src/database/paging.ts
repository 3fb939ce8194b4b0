import type { Type } from '@nestjs/common';
import {
  And,
  FindOperator,
  LessThan,
  MoreThan,
  type FindManyOptions,
  type FindOptionsWhere,
} from 'typeorm';
import { toPage, type Page, type PageQuery } from '../http/pages.js';
import type { Database } from './database.js';

/** Options for TypeORM's `find`: the page in id order, and one row more to show that it goes on. */
export function pageById<T extends { id: string }>(
  { limit, cursor }: PageQuery,
  where: FindOptionsWhere<T> = {},
  { newestFirst = false } = {},
): FindManyOptions<T> {
  const beyond = (newestFirst ? LessThan : MoreThan)(cursor);
  const id = where.id instanceof FindOperator ? And(where.id, beyond) : beyond;
  return {
    where: cursor ? { ...where, id } : where,
    order: { id: newestFirst ? 'DESC' : 'ASC' },
    take: limit + 1,
  } as FindManyOptions<T>;
}

/** A page in id order. The query's other fields are values that the rows must have. */
export async function listRows<T extends { id: string }, Item>(
  database: Database,
  entity: Type<T>,
  query: PageQuery & NoInfer<FindOptionsWhere<T>>,
  present: (row: T) => Item,
  order?: { newestFirst: boolean },
): Promise<Page<Item>> {
  const { limit, cursor, ...filter } = query;
  const options = pageById(query, filter as FindOptionsWhere<T>, order);
  return toPage(await database.read((it) => it.manager.find(entity, options)), query, present);
}

/** A whole table in id order, a page per read, so that other work gets the database in between. */
export async function* pagesOf<Row extends { id: string }>(
  database: Database,
  entity: Type<Row>,
  { afterId = '', size = 500 } = {},
): AsyncGenerator<Row[]> {
  const clauses = `WHERE id > ? ORDER BY id LIMIT ${size}`;
  for (let after: string | undefined = afterId; after !== undefined;) {
    const page: Row[] = await database.read((it) => it.select(entity, clauses, [after]));
    yield page;
    after = page[size - 1]?.id;
  }
}
