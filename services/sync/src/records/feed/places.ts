import { MIB, type Session } from '@catraca/platform';
import { findRecords } from '../read-records.js';
import { RecordRow } from '../record.entities.js';
import type { Place } from './cursor.js';

const BYTES_PER_PAGE = 8 * MIB;

/** A record without its content. */
export type Outline = Place & Pick<RecordRow, 'kind' | 'account' | 'updatedAt'> & { bytes: number };

export const inChangeOrder = (session: Session): string =>
  `${session.table(RecordRow)} ${session.byIndex(RecordRow, ['connectionId', 'changeNumber', 'id'])}`;

/** The records that come next after a place: later changes for `ASC`, earlier ones for `DESC`. */
export async function outlinesAfter(
  session: Session,
  connectionId: string,
  { changeNumber, id }: Place,
  limit: number,
  order: 'ASC' | 'DESC' = 'ASC',
): Promise<Outline[]> {
  const past = order === 'ASC' ? '>' : '<';
  const read = (range: string, values: unknown[], most: number): Promise<Outline[]> =>
    session.query(
      'SELECT id, changeNumber, kind, account, updatedAt, OCTET_LENGTH(json) AS bytes ' +
        `FROM ${inChangeOrder(session)} WHERE connectionId = ? AND ${range} LIMIT ${most}`,
      [connectionId, ...values],
    );
  // Two ranges, since with an OR each page would pass again over all that share the number.
  const sharing = `changeNumber = ? AND id ${past} ? ORDER BY id ${order}`;
  const first = await read(sharing, [changeNumber, id], limit);
  if (first.length === limit) return first;
  const others = `changeNumber ${past} ? ORDER BY changeNumber ${order}, id ${order}`;
  return [...first, ...(await read(others, [changeNumber], limit - first.length))];
}

/** As many of the first records as one page may hold, and at least one. */
export function fitting(outlines: Outline[], limit: number): Outline[] {
  let bytes = 0;
  return outlines
    .slice(0, limit)
    .filter((it, index) => (bytes += it.bytes) <= BYTES_PER_PAGE || index === 0);
}

/** A record that has changed meanwhile is left out, since it now has a later place. */
export async function recordsAt(session: Session, places: Place[]): Promise<RecordRow[]> {
  const ids = places.map(({ id }) => id);
  const rows = new Map((await findRecords(session, 'id', ids)).map((row) => [row.id, row]));
  return places.flatMap(({ id, changeNumber }) => {
    const row = rows.get(id);
    return row?.changeNumber === changeNumber ? [row] : [];
  });
}
