import { naturalId } from '../../natural-id.js';
import { fail, retry } from '../outcome.js';
import { overlapAfter } from '../page-overlap.js';

const MAX_ROWS = 5_000_000;
const MAX_RESTARTS = 3;

/** Where a pull stands, and what the page before showed. */
export interface Position {
  offset: number;
  restarts: number;
  previous?: { offset: number; fingerprint: string; total?: number; revision?: string };
}

export interface PageSeen {
  ids: string[];
  total: number | undefined;
  /** ClassLink's number for the state of the whole roster. */
  revision: string | undefined;
}

/** Where to read next, or undefined at the end. A short page is not the end: servers cap `limit`. */
export function nextPosition(
  { offset, restarts, previous }: Position,
  page: PageSeen,
): Position | undefined {
  const { ids, revision, total = previous?.total } = page;
  if (previous && previous.revision !== revision) {
    if (restarts === MAX_RESTARTS) throw fail('The roster kept changing during the pull');
    return { offset: 0, restarts: restarts + 1 };
  }

  const fingerprint = naturalId(...ids);
  const here = { offset, fingerprint, total, revision };
  // Deletions shift later rows back, past the overlap when there are many.
  const deleted = (previous?.total ?? 0) - (total ?? Infinity);
  if (deleted > 0 && offset > 0)
    return { offset: Math.max(0, offset - deleted), restarts, previous: here };

  const end = offset + ids.length;
  if (ids.length === 0) {
    if (offset < (total ?? 0))
      throw retry(`The page at offset ${offset} is empty, yet the roster has ${total} rows`);
    return undefined;
  }
  if (previous?.fingerprint === fingerprint && previous.offset < offset) {
    throw retry(
      `The page at offset ${offset} brings no new ids: the server may be ignoring offset`,
    );
  }
  if (end === total) return undefined;
  if (end > MAX_ROWS) throw fail(`The roster has more than ${MAX_ROWS} rows`);
  const overlap = overlapAfter(ids.length);
  return { offset: end - overlap, restarts, previous: here };
}
