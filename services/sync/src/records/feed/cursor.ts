import { message, Problem, type Session } from '@catraca/platform';
import { FeedWriter } from './feed.entities.js';

export const CURSOR = /^([\w-]{1,64})\.(\d{1,15})\.(\d{1,15})\.(\d{1,15})\.([\w-]{0,64})$/;

/** A record's place in the order of changes. Those of earlier releases all have the number 0. */
export interface Place {
  changeNumber: number;
  id: string;
}

export interface Cursor {
  /**
   * The latest change when the cursor was given. Even a reader that is far behind depends on it: it
   * has passed the old places of the records that had changed since.
   */
  writer: Pick<FeedWriter, 'id' | 'lastNumber'>;
  /** The number of the last removal that the reader need not be told of. */
  removal: number;
  record: Place;
}

export class StaleCursor extends Problem {
  constructor() {
    const said = message(
      'stale_cursor',
      'The cursor is from before a restore, or of another connection. Read again with no cursor, and drop the records that do not come.',
    );
    super(409, 'stale_cursor', said);
  }
}

export const cursorText = ({ writer, removal, record }: Cursor): string =>
  [writer.id, writer.lastNumber, removal, record.changeNumber, record.id].join('.');

export function parseCursor(text: string): Cursor {
  const [, writerId, lastNumber, removal, changeNumber, id = ''] = CURSOR.exec(text) ?? [];
  if (!writerId) throw new StaleCursor();
  return {
    writer: { id: writerId, lastNumber: Number(lastNumber) },
    removal: Number(removal),
    record: { changeNumber: Number(changeNumber), id },
  };
}

/** Throws unless the database still has every change that it had when the cursor was given. */
export async function refuseStaleCursor(
  session: Session,
  connectionId: string,
  { writer, removal, record }: Cursor,
): Promise<void> {
  const [stored] =
    writer.id === connectionId
      ? [{ connectionId, lastNumber: 0 }]
      : await session.findBy(FeedWriter, 'id', [writer.id]);
  const isKept = stored?.connectionId === connectionId && stored.lastNumber >= writer.lastNumber;
  if (!isKept || Math.max(removal, record.changeNumber) > writer.lastNumber) {
    throw new StaleCursor();
  }
}
