import {
  fail,
  message,
  nextInLinkHeader,
  overlapAfter,
  retry,
  scalarText,
  valueAt,
} from '@catraca/connector-kit';
import { endOrUnread, endSignOf, isPastTheEnd, saysMore, totalOf } from './list-end.js';
import type { Address, FetchedPage, Move, Position } from './position.js';
import { paramAt, withParam } from './request.js';
import type { Paging, Stream } from './settings.js';
import { cursorFieldOf, pagingOf } from './streams.js';

const MAX_PAGES = 1_000_000;
export const REPEATED_POINTER = message(
  'repeated_pointer',
  'The reply repeats a cursor or link that was already followed',
);
const PAGING_IGNORED = message(
  'paging_ignored',
  'The page has the same items as the one before: the paging is being ignored',
);

type Numbered = Extract<Paging, { start: number }>;

export const addressText = ({ url, inBody }: Address): string => url + JSON.stringify(inBody ?? '');

/** The address `by` pages or items further on. */
export function shifted(
  stream: Stream,
  { param, start }: Numbered,
  address: Address,
  by: number,
): Address {
  return withParam(stream, address, param, Math.max(start, Number(paramAt(address, param)) + by));
}

/** A pointer that is absent, null, false or empty ends the list. */
function pointerAt(body: unknown, path: string): unknown {
  const value = valueAt(body, path);
  return value === null || value === false || value === '' ? undefined : value;
}

function textOfPointer(value: unknown, path = ''): string {
  const text = scalarText(value);
  if (text !== undefined) return text;
  throw retry(
    message('bad_pointer', `The reply's "${path}" is neither text nor a number`, { path }),
  );
}

function addressByCursor(
  paging: Paging & { kind: 'cursor' },
  fetched: FetchedPage,
): Address | undefined {
  const { stream, position, page } = fetched;
  const more = paging.more === undefined ? undefined : valueAt(page.body, paging.more);
  if (paging.more && page.body === undefined && position.itemsBefore > 0) {
    throw retry(message('promised_page_empty', 'A page that was promised is empty'));
  }
  const cursor = pointerAt(page.body, paging.next);
  if (more === true && cursor === undefined) {
    const path = paging.next;
    throw retry(message('more_without_cursor', `The reply has more, but no "${path}"`, { path }));
  }
  if (more === false || cursor === undefined) return undefined;
  const address = withParam(stream, position, paging.param, cursor);
  // Only a body can carry a cursor that is a list or an object.
  if (!address.inBody) textOfPointer(cursor, paging.next);
  return address;
}

function addressByLink(
  paging: Paging & { kind: 'link' },
  fetched: FetchedPage,
): Address | undefined {
  const { position, page } = fetched;
  const link = paging.next ? pointerAt(page.body, paging.next) : nextInLinkHeader(page.reply);
  if (link === undefined) return undefined;
  const url = new URL(textOfPointer(link, paging.next), page.reply.url);
  if (url.origin !== new URL(position.url).origin) {
    const text = 'The next page is on another origin, where credentials may not go';
    throw fail(message('next_page_elsewhere', text));
  }
  // Providers repeat the key in their links, and tasks are stored in the clear.
  const { auth } = fetched.task.settings;
  if (auth.kind === 'query') url.searchParams.delete(auth.param);
  return { url: url.href, inBody: position.inBody };
}

function positionAt(paging: Paging, fetched: FetchedPage, address: Address, overlap = 0): Position {
  const { position, page, summary } = fetched;
  const { number, itemsBefore, previousCount, longestCount = 0 } = position;
  if (number === MAX_PAGES)
    throw fail(message('too_many_pages', `The list has more than ${number} pages`, { number }));
  const total = totalOf(paging, page) ?? position.total;
  const next: Position = {
    ...position,
    ...address,
    number: number + 1,
    itemsBefore: itemsBefore + page.count - overlap,
    total,
    lowestTotal: total && Math.min(total, position.lowestTotal ?? total),
    hasTotalChanged: position.hasTotalChanged === true || total !== (position.total ?? total),
    previousFingerprint: summary.fingerprint,
    previousCount: page.count,
    longestCount: Math.max(longestCount, page.count),
    isUneven:
      position.isUneven === true ||
      (previousCount !== undefined && previousCount < Math.max(longestCount, page.count)),
    overlap,
  };
  next.endSign = endSignOf(paging, page, next);
  return next;
}

const isRepeatedPage = ({ position, page, summary }: FetchedPage): boolean =>
  page.count > 0 &&
  position.previousFingerprint !== undefined &&
  summary.fingerprint === position.previousFingerprint;

/** The same page again, with no overlap, for a server that takes only whole pages. */
export function aligned(paging: Numbered, { stream, position }: FetchedPage): Position {
  const { itemsBefore, overlap = 0 } = position;
  const address = shifted(stream, paging, position, overlap);
  return {
    ...position,
    ...address,
    itemsBefore: itemsBefore + overlap,
    overlap: 0,
    isAligned: true,
  };
}

/** Whether pages reach a steady total only by repeating rows. Added rows would have raised the total. */
function repeatsPastTotal({ position, page, summary }: FetchedPage, total = 0): boolean {
  const { itemsBefore, hasTotalChanged, trail } = position;
  const isSteady = total > page.count && total === position.total && !hasTotalChanged;
  const hasFollowed = position.previousCount !== undefined && trail !== undefined;
  return (
    isSteady &&
    hasFollowed &&
    itemsBefore + page.count >= total &&
    summary.holdsAny(trail.landmarks)
  );
}

/** A short page is never taken for the last: servers cap the size, and filter after paging. */
function afterNumbered(paging: Numbered, fetched: FetchedPage): Move {
  const { stream, position, page } = fetched;
  const { count } = page;
  const itemsSoFar = position.itemsBefore + count;
  const total = totalOf(paging, page) ?? position.total;
  if (count <= (position.overlap ?? 0)) {
    if (itemsSoFar >= (total ?? 0)) return { kind: 'end' };
    const text = `A page is empty after ${itemsSoFar} of ${total} items`;
    throw retry(message('page_empty_early', text, { itemsSoFar, total }));
  }
  const hasGrown = (total ?? 0) > (position.total ?? Infinity);
  if (isRepeatedPage(fetched) && !hasGrown) {
    if (position.overlap) return { kind: 'read', position: aligned(paging, fetched) };
    if (position.endSign === 'strong') return { kind: 'end' };
    throw retry(PAGING_IGNORED);
  }
  if (paging.kind === 'page' && repeatsPastTotal(fetched, total)) {
    const text = `Pages repeat each other's items. Check that "${paging.param}" is a page number, not an offset`;
    return { kind: 'restart', cause: message('pages_repeat', text, { param: paging.param }) };
  }
  if (paging.total && itemsSoFar === total && !saysMore(paging, page)) return { kind: 'end' };

  const overlaps = paging.kind === 'offset' && !paging.appendOnly && !position.isAligned;
  const overlap = overlaps ? overlapAfter(count) : 0;
  const address = shifted(stream, paging, position, paging.kind === 'page' ? 1 : count - overlap);
  return { kind: 'read', position: positionAt(paging, fetched, address, overlap) };
}

/** Whether the server has skipped past a cursor that several items share, and so may have left some out. */
function passesTies({ position, page, summary }: FetchedPage): boolean {
  const { tiedCursor, endSign, number, hasPassedTies = false } = position;
  // Nothing was cut off by the edge of a last page, or of an only one.
  if (!tiedCursor || (page.count === 0 && (endSign || number === 2))) return hasPassedTies;
  return hasPassedTies || page.count === 0 || summary.cursorHash('first') !== tiedCursor;
}

function afterPointer(paging: Exclude<Paging, Numbered>, fetched: FetchedPage): Move {
  const { stream, position, page, summary } = fetched;
  const address =
    paging.kind === 'cursor' ? addressByCursor(paging, fetched) : addressByLink(paging, fetched);
  const staysPut = address !== undefined && addressText(address) === addressText(position);
  if (isRepeatedPage(fetched)) {
    if (position.endSign === 'strong') return { kind: 'end' };
    throw retry(staysPut ? REPEATED_POINTER : PAGING_IGNORED);
  }
  const isScroll = position.isScroll === true || staysPut;
  if (isScroll && fetched.task.isRepeat) {
    const text = 'A page of the scroll may have been lost with its reply';
    return { kind: 'restart', cause: message('scroll_page_lost', text) };
  }
  const isDrained = staysPut && page.count === 0;
  if (isDrained && saysMore(paging, page)) throw retry(REPEATED_POINTER);
  const hasPassedTies = passesTies(fetched);
  if (!address || isDrained)
    return endOrUnread(stream, hasPassedTies ? { ...position, hasPassedTies } : position, page);

  const next = positionAt(paging, fetched, address);
  next.isScroll = staysPut;
  next.tiedCursor = summary.hasTies ? summary.cursorHash('last') : undefined;
  next.hasPassedTies = hasPassedTies;
  // A cursor that includes its own value ends on a page of only the items that have it.
  const isOwnItem = staysPut && cursorFieldOf(stream) && page.count < (position.longestCount ?? 0);
  if (isOwnItem && !saysMore(paging, page) && next.itemsBefore >= (next.total ?? 0)) {
    next.endSign = 'strong';
  }
  return { kind: 'read', position: next };
}

/** What follows a page, if no row has slid since the one before. */
export function advance(fetched: FetchedPage): Move {
  const { stream, position, page } = fetched;
  const paging = pagingOf(stream);
  if (page.fault && !isPastTheEnd(paging, fetched)) throw page.fault.error;
  if (page.fault || !paging) return endOrUnread(stream, position, page);
  return 'start' in paging ? afterNumbered(paging, fetched) : afterPointer(paging, fetched);
}
