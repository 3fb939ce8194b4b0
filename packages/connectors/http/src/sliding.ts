import { keyPrintOf } from './glance.js';
import { isPastTheEnd, totalOf } from './list-end.js';
import { advance, aligned, shifted, type Reading } from './paging.js';
import type { Check, Move, Position, Trail } from './position.js';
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

function mayHaveSlid(paging: Paging, { position, page }: Reading): boolean {
  const { total = 0, itemsBefore, overlap, previousCount = 0, longestCount = 0 } = position;
  // An opaque cursor may be an offset too, which matters once the total falls.
  const hasShrunk = total > itemsBefore && (totalOf(paging, page) ?? total) < total;
  if (position.isScroll || !(hasShrunk || countsFromStart(paging, position))) return false;
  if (page.count > 0 || overlap) return true;
  // A page that was not full had nothing after it that could slide.
  const isLoneRow = position.number === 2 && previousCount === 1 && paging.size !== 1;
  return !isLoneRow && previousCount === longestCount && !position.trail?.isMissing;
}

/** Notes the page in the position that follows it. */
function leavingTrail(paging: Paging, { position, glance }: Reading, move: Move): Move {
  if (move.kind !== 'read' || move.position.number === position.number) return move;
  if (move.position.total === undefined && !countsFromStart(paging, move.position)) return move;
  const { url, inBody, number, itemsBefore } = position;
  const { landmarks = [], shifts = 0, setbacks = 0, furthest = 0 } = position.trail ?? {};
  const { fingerprint, firstRows, lastRows } = glance;
  const trail: Trail = {
    behind: { url, inBody, number, itemsBefore, fingerprint, lastRow: lastRows.at(-1) },
    landmarks: [...new Set([...landmarks, ...firstRows, ...lastRows])].slice(-MAX_LANDMARKS),
    shifts,
    setbacks,
    furthest,
  };
  return { kind: 'read', position: { ...move.position, trail } };
}

const onward = (paging: Paging, reading: Reading): Move =>
  leavingTrail(paging, reading, advance(reading));

/** Rows that were removed may be why a page is missing, so it is asked for again after the check. */
function moveIfUnchanged(paging: Paging, reading: Reading, trail: Trail): Move {
  const { position, page } = reading;
  if (page.fault && position.overlap && 'start' in paging) {
    return { kind: 'read', position: aligned(paging, reading) };
  }
  if (!page.fault || isPastTheEnd(paging, position, page, reading)) return onward(paging, reading);
  return { kind: 'read', position: { ...position, trail: { ...trail, isMissing: true } } };
}

function lookBehind(paging: Paging, reading: Reading, trail: Trail): Move {
  const { position, page, glance } = reading;
  const { fingerprint, lastRow, ...place } = trail.behind;
  const { overlap = 0 } = position;
  // Some rows differ in every reply, so that only their keys can match.
  const overlapsByKey = keyPrintOf(glance.firstRows[overlap - 1]) === keyPrintOf(lastRow);
  const ahead = {
    firstRows: glance.firstRows,
    move: moveIfUnchanged(paging, reading, trail),
    holdsIfUnchanged: overlap === 0 || overlapsByKey || page.fault !== undefined,
  };
  const unknown = { previousFingerprint: undefined, previousCount: undefined, endSign: undefined };
  const check = { stride: 1, ahead };
  return {
    kind: 'read',
    position: { ...position, ...place, ...unknown, overlap: 0, trail: { ...trail, check } },
  };
}

function stepBack(
  paging: Paging,
  { stream, position }: Reading,
  trail: Trail,
  pages: number,
): Move {
  if (!('start' in paging)) return { kind: 'restart', cause: 'The list kept shifting' };
  const rows = pages * (position.longestCount ?? 1);
  const itemsBefore = Math.max(0, position.itemsBefore - rows);
  const number = itemsBefore === 0 ? 1 : Math.max(2, position.number - pages);
  const by = paging.kind === 'page' ? number - position.number : itemsBefore - position.itemsBefore;
  const place = shifted(stream, paging, position, by);
  const check = { stride: pages * 2 };
  return {
    kind: 'read',
    position: { ...position, ...place, number, itemsBefore, trail: { ...trail, check } },
  };
}

function afterCheck(
  paging: Paging,
  reading: Reading,
  before: Trail,
  { stride, ahead }: Check,
): Move {
  const { position, glance } = reading;
  const { behind, landmarks } = before;
  const isUnchanged =
    glance.fingerprint === behind.fingerprint || glance.lastRows.at(-1) === behind.lastRow;
  if (ahead?.holdsIfUnchanged && isUnchanged) return ahead.move;
  const isKnown = glance.holdsAny(landmarks);
  if (ahead && isKnown && glance.holdsAny(ahead.firstRows)) return ahead.move;

  const setbacks = position.itemsBefore > before.furthest ? 1 : before.setbacks + (ahead ? 1 : 0);
  if (setbacks > MAX_SETBACKS) {
    return { kind: 'stop', cause: 'The list kept shifting, so its pages never lined up' };
  }
  const furthest = Math.max(before.furthest, position.itemsBefore);
  const trail = { behind, landmarks, shifts: before.shifts + 1, setbacks, furthest };
  if (!isKnown && position.number > 1) return stepBack(paging, reading, trail, stride);
  return onward(paging, { ...reading, position: { ...position, trail } });
}

/** What follows a page, such that no row is passed over. */
export function nextMove(reading: Reading): Move {
  const paging = pagingOf(reading.stream);
  if (!paging || paging.appendOnly) return advance(reading);
  const { trail } = reading.position;
  if (trail?.check) return afterCheck(paging, reading, trail, trail.check);
  const linesUp = !trail || reading.glance.holdsAny(trail.landmarks);
  if (linesUp || !mayHaveSlid(paging, reading)) return onward(paging, reading);
  return lookBehind(paging, reading, trail);
}
