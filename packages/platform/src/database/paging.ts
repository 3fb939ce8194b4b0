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
import type { Session } from './session.js';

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

/**
 * A short read per page, so that a slow reader holds neither a connection nor much memory. It ends
 * at an empty page or, if `size` is given, at one that is shorter.
 */
export async function* readPages<Row>(
  database: Pick<Database, 'read'>,
  pageAfter: (session: Session, last: NoInfer<Row> | undefined) => Promise<Row[]>,
  size = 1,
): AsyncGenerator<Row[]> {
  for (let last: Row | undefined; ;) {
    const rows = await database.read((session) => pageAfter(session, last));
    last = rows.at(-1);
    const isLast = rows.length < size;
    if (rows.length > 0) yield rows;
    if (isLast) return;
  }
}

/** A whole table in id order. */
export function pagesOf<Row extends { id: string }>(
  database: Database,
  entity: Type<Row>,
  { afterId = '', size = 500 } = {},
): AsyncGenerator<Row[]> {
  const clauses = `WHERE id > ? ORDER BY id LIMIT ${size}`;
  return readPages<Row>(
    database,
    (it, last) => it.select(entity, clauses, [last?.id ?? afterId]),
    size,
  );
}
