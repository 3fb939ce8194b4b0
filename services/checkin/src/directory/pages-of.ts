import type { Database } from '@catraca/platform';
import type { Type } from '@nestjs/common';

const PAGE_SIZE = 500;

/** A whole table in id order, read in short turns. */
export async function* pagesOf<Row extends { id: string }>(
  database: Database,
  entity: Type<Row>,
  afterId = '',
): AsyncGenerator<Row[]> {
  for (let after: string | undefined = afterId; after !== undefined;) {
    const values: unknown[] = [after, PAGE_SIZE];
    const page = await database.read((session) =>
      session.select(entity, 'WHERE id > ? ORDER BY id LIMIT ?', values),
    );
    yield page;
    after = page[PAGE_SIZE - 1]?.id;
  }
}
