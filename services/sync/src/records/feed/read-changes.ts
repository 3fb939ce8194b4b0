import type { Session } from '@catraca/platform';
import type { RecordRow } from '../record.entities.js';
import { latestWriter } from './change-counter.js';
import { cursorText, parseCursor, refuseStaleCursor, type Cursor } from './cursor.js';
import { Removal } from './feed.entities.js';
import { fitting, inChangeOrder, outlinesAfter, recordsAt } from './places.js';

const REMOVALS_PER_PAGE = 1000;

export interface Changes {
  /** Each in its newest state, in the order of their changes. */
  records: RecordRow[];
  /** Records that were erased, or passed their retention. An id never comes back. */
  removed: { id: string; kind: string }[];
  nextCursor: string;
  hasMore: boolean;
}

async function startOf(session: Session, connectionId: string, given?: string): Promise<Cursor> {
  if (given) return parseCursor(given);
  const writer = await latestWriter(session, connectionId);
  // A new reader has nothing to remove yet.
  return { writer, removal: writer.lastNumber, record: { changeNumber: 0, id: '' } };
}

/** One page of them. */
export function removalsAfter(
  session: Session,
  connectionId: string,
  changeNumber: number,
): Promise<Removal[]> {
  return session.select(
    Removal,
    `WHERE connectionId = ? AND changeNumber > ? ORDER BY changeNumber LIMIT ${REMOVALS_PER_PAGE}`,
    [connectionId, changeNumber],
  );
}

/** What changed after a cursor, or all that is stored. Throws `StaleCursor`. */
export async function readChanges(
  session: Session,
  connectionId: string,
  { cursor, limit }: { cursor?: string; limit: number },
): Promise<Changes> {
  const from = await startOf(session, connectionId, cursor);
  const outlines = await outlinesAfter(session, connectionId, from.record, limit + 1);
  const places = fitting(outlines, limit);
  const [records, removals] = await Promise.all([
    recordsAt(session, places),
    removalsAfter(session, connectionId, from.removal),
  ]);
  // Last, so that both cover every change that the page has seen.
  const writer = await latestWriter(session, connectionId);
  await refuseStaleCursor(session, connectionId, from);
  const removedIds = new Set(removals.map(({ id }) => id));
  return {
    // One may have been removed between the two reads.
    records: records.filter(({ id }) => !removedIds.has(id)),
    removed: removals.map(({ id, kind }) => ({ id, kind })),
    nextCursor: cursorText({
      writer,
      removal: removals.at(-1)?.changeNumber ?? from.removal,
      record: places.at(-1) ?? from.record,
    }),
    hasMore:
      outlines.length > places.length ||
      records.length < places.length ||
      removals.length === REMOVALS_PER_PAGE,
  };
}

/** How many changes wait after a cursor, and when the first record among them changed. */
export async function backlogOf(
  session: Session,
  connectionId: string,
  cursor?: string,
): Promise<{ count: number; oldestAt: number | null }> {
  const from = await startOf(session, connectionId, cursor);
  await refuseStaleCursor(session, connectionId, from);
  const count = async (table: string, range: string, values: unknown[]): Promise<number> => {
    const sql = `SELECT COUNT(*) AS total FROM ${table} WHERE connectionId = ? AND ${range}`;
    const [row] = await session.query<{ total: number }>(sql, [connectionId, ...values]);
    return Number(row?.total);
  };
  const { changeNumber, id } = from.record;
  const [[oldest], ...counts] = await Promise.all([
    outlinesAfter(session, connectionId, from.record, 1),
    count(inChangeOrder(session), 'changeNumber = ? AND id > ?', [changeNumber, id]),
    count(inChangeOrder(session), 'changeNumber > ?', [changeNumber]),
    count(session.table(Removal), 'changeNumber > ?', [from.removal]),
  ]);
  return { count: counts.reduce((sum, it) => sum + it), oldestAt: oldest?.updatedAt ?? null };
}
