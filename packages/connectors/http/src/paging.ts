import {
  fail,
  nextInLinkHeader,
  overlapAfter,
  retry,
  scalarText,
  valueAt,
} from '@catraca/connector-kit';
import type { Glance } from './glance.js';
import {
  endOrDoubt,
  endSignOf,
  isPastTheEnd,
  saysMore,
  totalOf,
  type Circumstances,
} from './list-end.js';
import type { Page } from './page.js';
import type { Move, Position } from './position.js';
import { paramAt, withParam, type Place } from './request.js';
import type { Paging, Stream } from './settings.js';
import { cursorFieldOf, pagingOf } from './streams.js';

const MAX_PAGES = 1_000_000;
export const REPEATED_POINTER = 'The reply repeats a cursor or link that was already followed';

export type Numbered = Extract<Paging, { start: number }>;

/** A page, where it was read, and all else that decides what follows it. */
export interface Reading extends Circumstances {
  stream: Stream;
  position: Position;
  page: Page;
  glance: Glance;
  /** The query parameter that carries the credential. */
  secretParam: string | undefined;
}

export const placeText = ({ url, inBody }: Place): string => url + JSON.stringify(inBody ?? '');

/** The place so many pages or items on from `place`. */
export function shifted(
  stream: Stream,
  { param, start }: Numbered,
  place: Place,
  by: number,
): Place {
  return withParam(stream, place, param, Math.max(start, Number(paramAt(place, param)) + by));
}

/** A pointer that is absent, null, false or empty ends the list. */
function pointerAt(body: unknown, path: string): unknown {
  const value = valueAt(body, path);
  return value === null || value === false || value === '' ? undefined : value;
}

function textOfPointer(value: unknown, path = ''): string {
  const text = scalarText(value);
  if (text === undefined) throw retry(`The reply's "${path}" is neither text nor a number`);
  return text;
}

function placeByCursor(paging: Paging & { kind: 'cursor' }, reading: Reading): Place | undefined {
  const { stream, position, page } = reading;
  const more = paging.more === undefined ? undefined : valueAt(page.body, paging.more);
  if (paging.more && page.body === undefined && position.itemsBefore > 0) {
    throw retry('A page that was promised is empty');
  }
  const cursor = pointerAt(page.body, paging.next);
  if (more === true && cursor === undefined) {
    throw retry(`The reply has more, but no "${paging.next}"`);
  }
  if (more === false || cursor === undefined) return undefined;
  const place = withParam(stream, position, paging.param, cursor);
  // Only a body can carry a cursor that is a list or an object.
  if (!place.inBody) textOfPointer(cursor, paging.next);
  return place;
}

function placeByLink(paging: Paging & { kind: 'link' }, reading: Reading): Place | undefined {
  const { position, page } = reading;
  const link = paging.next ? pointerAt(page.body, paging.next) : nextInLinkHeader(page.reply);
  if (link === undefined) return undefined;
  const url = new URL(textOfPointer(link, paging.next), page.reply.url);
  if (url.origin !== new URL(position.url).origin) {
    throw fail('The next page is on another origin, where credentials may not go');
  }
  // Providers repeat the key in their links, and tasks are stored in the clear.
  if (reading.secretParam) url.searchParams.delete(reading.secretParam);
  return { url: url.href, inBody: position.inBody };
}

function positionAt(paging: Paging, reading: Reading, place: Place, overlap = 0): Position {
  const { position, page, glance } = reading;
  const { number, itemsBefore, previousCount, longestCount = 0 } = position;
  if (number === MAX_PAGES) throw fail(`The list has more than ${MAX_PAGES} pages`);
  const total = totalOf(paging, page) ?? position.total;
  const next: Position = {
    ...position,
    ...place,
    number: number + 1,
    itemsBefore: itemsBefore + page.count - overlap,
    total,
    lowestTotal: total && Math.min(total, position.lowestTotal ?? total),
    hasTotalChanged: position.hasTotalChanged === true || total !== (position.total ?? total),
    previousFingerprint: glance.fingerprint,
    previousCount: page.count,
    longestCount: Math.max(longestCount, page.count),
    isUneven:
      position.isUneven === true ||
      (previousCount !== undefined && previousCount < Math.max(longestCount, page.count)),
    overlap,
  };
  return { ...next, endSign: endSignOf(paging, page, next) };
}

const isRepeatedPage = ({ position, page, glance }: Reading): boolean =>
  page.count > 0 && glance.fingerprint === position.previousFingerprint;

const ignored = (): Error =>
  retry('The page has the same items as the one before: the paging is being ignored');

/** The same page again, with no overlap, for a server that takes only whole pages. */
export function aligned(paging: Numbered, { stream, position }: Reading): Position {
  const { itemsBefore, overlap = 0 } = position;
  const place = shifted(stream, paging, position, overlap);
  return { ...position, ...place, itemsBefore: itemsBefore + overlap, overlap: 0, isAligned: true };
}

/** Additions make pages repeat rows too, but they raise the total. */
function repeatsPastTotal({ position, page, glance }: Reading, total = 0): boolean {
  const { itemsBefore, hasTotalChanged, trail } = position;
  const isSteady = total > page.count && total === position.total && !hasTotalChanged;
  const hasFollowed = position.previousCount !== undefined && trail !== undefined;
  return (
    isSteady && hasFollowed && itemsBefore + page.count >= total && glance.holdsAny(trail.landmarks)
  );
}

/** A short page is never taken for the last: servers cap the size, and filter after paging. */
function afterNumbered(paging: Numbered, reading: Reading): Move {
  const { stream, position, page } = reading;
  const { count } = page;
  const itemsSoFar = position.itemsBefore + count;
  const total = totalOf(paging, page) ?? position.total;
  if (count <= (position.overlap ?? 0)) {
    if (itemsSoFar >= (total ?? 0)) return { kind: 'end' };
    throw retry(`A page is empty after ${itemsSoFar} of ${total} items`);
  }
  const hasGrown = (total ?? 0) > (position.total ?? Infinity);
  if (isRepeatedPage(reading) && !hasGrown) {
    if (position.overlap) return { kind: 'read', position: aligned(paging, reading) };
    if (position.endSign === 'strong') return { kind: 'end' };
    throw ignored();
  }
  if (paging.kind === 'page' && repeatsPastTotal(reading, total)) {
    const cause = `Pages repeat each other's items. Check that "${paging.param}" is a page number, not an offset`;
    return { kind: 'restart', cause };
  }
  if (paging.total && itemsSoFar === total && !saysMore(paging, page)) return { kind: 'end' };

  const overlaps = paging.kind === 'offset' && !paging.appendOnly && !position.isAligned;
  const overlap = overlaps ? overlapAfter(count) : 0;
  const place = shifted(stream, paging, position, paging.kind === 'page' ? 1 : count - overlap);
  return { kind: 'read', position: positionAt(paging, reading, place, overlap) };
}

function passesTies({ position, page, glance }: Reading): boolean {
  const { tiedCursor, endSign, number, hasPassedTies = false } = position;
  // Nothing was cut off by the edge of a last page, or of an only one.
  if (!tiedCursor || (page.count === 0 && (endSign || number === 2))) return hasPassedTies;
  return hasPassedTies || page.count === 0 || glance.cursors.first !== tiedCursor;
}

function afterPointer(paging: Exclude<Paging, Numbered>, reading: Reading): Move {
  const { stream, position, page, glance } = reading;
  const place =
    paging.kind === 'cursor' ? placeByCursor(paging, reading) : placeByLink(paging, reading);
  const staysPut = place !== undefined && placeText(place) === placeText(position);
  if (isRepeatedPage(reading)) {
    if (position.endSign === 'strong') return { kind: 'end' };
    throw staysPut ? retry(REPEATED_POINTER) : ignored();
  }
  const isScroll = position.isScroll === true || staysPut;
  if (isScroll && reading.isRepeat) {
    return { kind: 'restart', cause: 'A page of the scroll may have been lost with its reply' };
  }
  const isDrained = staysPut && page.count === 0;
  if (isDrained && saysMore(paging, page)) throw retry(REPEATED_POINTER);
  const hasPassedTies = passesTies(reading);
  if (!place || isDrained) return endOrDoubt(stream, { ...position, hasPassedTies }, page);

  const tiedCursor = glance.hasTies ? glance.cursors.last : undefined;
  const next = {
    ...positionAt(paging, reading, place),
    isScroll: staysPut,
    tiedCursor,
    hasPassedTies,
  };
  // A cursor that includes its own value ends on a page of only the items that have it.
  const isOwnItem = staysPut && cursorFieldOf(stream) && page.count < (position.longestCount ?? 0);
  if (isOwnItem && !saysMore(paging, page) && next.itemsBefore >= (next.total ?? 0)) {
    next.endSign = 'strong';
  }
  return { kind: 'read', position: next };
}

/** What follows a page, if no row has slid since the one before. */
export function advance(reading: Reading): Move {
  const { stream, position, page } = reading;
  const paging = pagingOf(stream);
  if (page.fault) {
    if (!isPastTheEnd(paging, position, page, reading)) throw page.fault.error;
    return endOrDoubt(stream, position, page);
  }
  if (!paging) return endOrDoubt(stream, position, page);
  return 'start' in paging ? afterNumbered(paging, reading) : afterPointer(paging, reading);
}
