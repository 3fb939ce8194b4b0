import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database, Session } from '@catraca/platform';

/** A short read per page, so that a slow reader holds neither a connection nor much memory. */
export async function* readPages<Row extends Record<Cursor, string>, Cursor extends string>(
  database: Pick<Database, 'read'>,
  cursor: Cursor,
  pageAfter: (session: Session, after: string) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  for (let after = ''; ; await nextTurn()) {
    const rows = await database.read((session) => pageAfter(session, after));
    const last = rows.at(-1);
    if (!last) return;
    after = last[cursor];
    yield rows;
  }
}
