import { message } from '@catraca/connector-kit';
import { keyHashOf } from './page-summary.js';
import { isPastTheEnd, totalOf } from './list-end.js';
import { advance, aligned, shifted } from './paging.js';
import type { Check, FetchedPage, Move, Position, Trail } from './position.js';
import { paramAt } from './request.js';
import type { Paging } from './settings.js';
import { pagingOf } from './streams.js';

/*
 * Where pages are counted from the start of a list, removing a row that was read slides an unread one
 * onto a page that was read. So a page is taken to follow the one before only if:
 *
 *   - it holds a row that was read before, which is why offset pages overlap; or
 *   - the page before, read again, has not changed; or
 *   - that page now holds both a row that was read and the first rows of this one.
 *
 * Otherwise the reading goes back, twice as far each time, to a page with a row that was read.
 */

const MAX_LANDMARKS = 80;
const MAX_SETBACKS = 10;
const COUNTING_PARAM = /(^|[^a-z])(page(_?(no|num|number))?|skip|offset|start(_?(at|index))?)\]?$/i;

/** Links and cursors often hold a page number or an offset. */
function countsFromStart(paging: Paging, position: Position): boolean {
  if ('start' in paging) return true;
  const names =
    paging.kind === 'cursor' ? [paging.param] : new URL(position.url).searchParams.keys();
  return [...names].some(
    (it) => COUNTING_PARAM.test(it) && /^\d+$/.test(paramAt(position, it) ?? ''),
  );
}

function mayHaveSlid(paging: Paging, { position, page }: FetchedPage): boolean {
  const { total = 0, itemsBefore, overlap, previousCount = 0, longestCount = 0 } = position;
  // An opaque cursor may be an offset too, which matters once the total falls.
  const hasShrunk = total > itemsBefore && (totalOf(paging, page) ?? total) < total;
  if (position.isScroll || !(hasShrunk || countsFromStart(paging, position))) return false;
  if (page.count > 0 || overlap) return true;
  // A page that was not full had nothing after it that could slide.
  const isLoneRow = position.number === 2 && previousCount === 1 && paging.size !== 1;
  return !isLoneRow && previousCount === longestCount && !position.trail?.isMissing;
}

/** Adds the page's hashes to the position that follows it, for the next page to be compared with. */
function withTrail(paging: Paging, { position, summary }: FetchedPage, move: Move): Move {
  if (move.kind !== 'read' || move.position.number === position.number) return move;
  if (move.position.total === undefined && !countsFromStart(paging, move.position)) return move;
  const { url, inBody, number, itemsBefore } = position;
  const { landmarks = [], shifts = 0, setbacks = 0, furthest = 0 } = position.trail ?? {};
  const { fingerprint, firstRows, lastRows } = summary;
  const trail: Trail = {
    behind: { url, inBody, number, itemsBefore, fingerprint, lastRow: lastRows.at(-1) },
    landmarks: [...new Set([...landmarks, ...firstRows, ...lastRows])].slice(-MAX_LANDMARKS),
    shifts,
    setbacks,
    furthest,
  };
  return { kind: 'read', position: { ...move.position, trail } };
}

const onward = (paging: Paging, fetched: FetchedPage): Move =>
  withTrail(paging, fetched, advance(fetched));

/** Rows that were removed may be why a page is missing, so it is asked for again after the check. */
function moveIfUnchanged(paging: Paging, fetched: FetchedPage, trail: Trail): Move {
  const { position, page } = fetched;
  if (page.fault && position.overlap && 'start' in paging) {
    return { kind: 'read', position: aligned(paging, fetched) };
  }
  if (!page.fault || isPastTheEnd(paging, fetched)) return onward(paging, fetched);
  return { kind: 'read', position: { ...position, trail: { ...trail, isMissing: true } } };
}

/** Reads the page before again, and keeps what is to follow this one if no row was missed. */
function rereadPrevious(paging: Paging, fetched: FetchedPage, trail: Trail): Move {
  const { position, page, summary } = fetched;
  const { fingerprint, lastRow, ...address } = trail.behind;
  const { overlap = 0 } = position;
  // Some rows differ in every reply, so that only their keys can match.
  const overlapsByKey = keyHashOf(summary.firstRows[overlap - 1]) === keyHashOf(lastRow);
  const ahead = {
    firstRows: summary.firstRows,
    move: moveIfUnchanged(paging, fetched, trail),
    holdsIfUnchanged: overlap === 0 || overlapsByKey || page.fault !== undefined,
  };
  const unknown = { previousFingerprint: undefined, previousCount: undefined, endSign: undefined };
  const check = { stride: 1, ahead };
  return {
    kind: 'read',
    position: { ...position, ...address, ...unknown, overlap: 0, trail: { ...trail, check } },
  };
}

function stepBack(
  paging: Paging,
  { stream, position }: FetchedPage,
  trail: Trail,
  pages: number,
): Move {
  if (!('start' in paging))
    return { kind: 'restart', cause: message('list_shifting', 'The list kept shifting') };
  const rows = pages * (position.longestCount ?? 1);
  const itemsBefore = Math.max(0, position.itemsBefore - rows);
  const number = itemsBefore === 0 ? 1 : Math.max(2, position.number - pages);
  const by = paging.kind === 'page' ? number - position.number : itemsBefore - position.itemsBefore;
  const address = shifted(stream, paging, position, by);
  const check = { stride: pages * 2 };
  return {
    kind: 'read',
    position: { ...position, ...address, number, itemsBefore, trail: { ...trail, check } },
  };
}

/** What follows an earlier page that was read again. */
function afterCheck(
  paging: Paging,
  fetched: FetchedPage,
  before: Trail,
  { stride, ahead }: Check,
): Move {
  const { position, summary } = fetched;
  const { behind, landmarks } = before;
  const isUnchanged =
    summary.fingerprint === behind.fingerprint || summary.lastRows.at(-1) === behind.lastRow;
  if (ahead?.holdsIfUnchanged && isUnchanged) return ahead.move;
  const isKnown = summary.holdsAny(landmarks);
  if (ahead && isKnown && summary.holdsAny(ahead.firstRows)) return ahead.move;

  const setbacks = position.itemsBefore > before.furthest ? 1 : before.setbacks + (ahead ? 1 : 0);
  if (setbacks > MAX_SETBACKS) {
    const text = 'The list kept shifting, so its pages never lined up';
    return { kind: 'stop', cause: message('pages_never_lined_up', text) };
  }
  const furthest = Math.max(before.furthest, position.itemsBefore);
  const trail = { behind, landmarks, shifts: before.shifts + 1, setbacks, furthest };
  if (!isKnown && position.number > 1) return stepBack(paging, fetched, trail, stride);
  return onward(paging, { ...fetched, position: { ...position, trail } });
}

/** What follows a page, such that no row is passed over. */
export function nextMove(fetched: FetchedPage): Move {
  const paging = pagingOf(fetched.stream);
  if (!paging || paging.appendOnly) return advance(fetched);
  const { trail } = fetched.position;
  if (trail?.check) return afterCheck(paging, fetched, trail, trail.check);
  const linesUp = !trail || fetched.summary.holdsAny(trail.landmarks);
  if (linesUp || !mayHaveSlid(paging, fetched)) return onward(paging, fetched);
  return rereadPrevious(paging, fetched, trail);
}
