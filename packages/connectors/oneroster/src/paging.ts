import { fail, message, naturalId, overlapAfter, retry } from '@catraca/connector-kit';

const MAX_ROWS = 5_000_000;
const MAX_RESTARTS = 3;
const MAX_STEPS_BACK = 100;
const LANDMARKS_PER_PAGE = 5;
const MAX_LANDMARKS = 50;
const KEPT_CHANGING = message('roster_kept_changing', 'The roster kept changing during the pull');
const TOO_LONG = message('roster_too_long', `The roster has more than ${MAX_ROWS} rows`, {
  most: MAX_ROWS,
});

/** Where a pull stands, and what the page before showed. */
export interface Position {
  offset: number;
  restarts: number;
  previous?: { offset: number; fingerprint: string; total?: number; revision?: string };
  /** Hashes of some ids that were read, with no row missed before them. This page must hold one. */
  landmarks?: string[];
  /** How many rows this page should repeat from the end of the page before. */
  overlap?: number;
  /** How far to go back if it holds no landmark. */
  stride?: number;
  stepsBack?: number;
}

export interface PageSeen {
  ids: string[];
  total: number | undefined;
  /** Whether the Link header has a next page. */
  hasNext: boolean;
  /** ClassLink's number for the state of the whole roster. */
  revision: string | undefined;
}

const hashOf = (id: string): string => naturalId(id).slice(0, 8);

/** Removals slide later rows onto pages already read. Returns how far back to look for them. */
function rowsToGoBack(position: Position, ids: string[], total: number | undefined): number {
  const { offset, previous, landmarks, stride = 1 } = position;
  if (offset === 0) return 0;
  const removed = Math.max(0, (previous?.total ?? 0) - (total ?? Infinity));
  // Pages of one row cannot overlap, which leaves only the total to go by.
  if (!landmarks) return removed;
  return ids.some((id) => landmarks.includes(hashOf(id))) ? 0 : removed || stride;
}

/** Where to read next, or undefined at the end. A short page is not the end: servers cap `limit`. */
export function nextPosition(position: Position, page: PageSeen): Position | undefined {
  const { offset, restarts, previous, landmarks = [], stride = 1, stepsBack = 0 } = position;
  const { ids, revision, total = previous?.total } = page;
  if (previous && previous.revision !== revision) {
    if (restarts === MAX_RESTARTS) throw fail(KEPT_CHANGING);
    return { offset: 0, restarts: restarts + 1 };
  }

  const end = offset + ids.length;
  const fingerprint = naturalId(...ids);
  const here = { offset, fingerprint, total, revision };
  const isShortOfTotal = end < (total ?? 0);
  const back = ids.length === 0 && isShortOfTotal ? 0 : rowsToGoBack(position, ids, total);
  if (back > 0) {
    if (stepsBack === MAX_STEPS_BACK) throw fail(KEPT_CHANGING);
    const earlier = { offset: Math.max(0, offset - back), overlap: 0, stride: stride * 2 };
    return { ...position, ...earlier, previous: here, stepsBack: stepsBack + 1 };
  }

  if (ids.length <= (position.overlap ?? 0)) {
    if (!isShortOfTotal) return undefined;
    const text = `The page at offset ${end} is empty, yet the roster has ${total} rows`;
    throw retry(message('roster_page_empty', text, { end, total }));
  }
  if (previous?.fingerprint === fingerprint && previous.offset < offset) {
    const text = `The page at offset ${offset} brings no new ids: the server may be ignoring offset`;
    throw retry(message('offset_ignored', text, { offset }));
  }
  if (end === total && !page.hasNext) return undefined;
  if (end > MAX_ROWS) throw fail(TOO_LONG);
  const overlap = overlapAfter(ids.length);
  const known = [...landmarks, ...ids.slice(-LANDMARKS_PER_PAGE).map(hashOf)];
  return {
    offset: end - overlap,
    restarts,
    previous: here,
    landmarks: overlap > 0 ? known.slice(-MAX_LANDMARKS) : undefined,
    overlap,
    stride: ids.length - overlap,
    stepsBack,
  };
}
