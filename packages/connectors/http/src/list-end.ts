import { message, valueAt, type Message } from '@catraca/connector-kit';
import type { Page } from './page.js';
import { wholeNumber, type PagingField } from './paging-fields.js';
import type { FetchedPage, Move, Position } from './position.js';
import type { Paging, Stream } from './settings.js';
import { cursorFieldOf, pagingOf } from './streams.js';

type Kind = PagingField['kind'];

const CHECK_PAGING = message('check_paging', 'Check the paging settings');
const SET_PAGING = message(
  'set_paging',
  'Set paging, or its kind "none" if this reply is all that is wanted',
);

const fieldWith = (page: Page, kind: Kind, value: boolean): PagingField | undefined =>
  page.pagingFields.find((it) => it.kind === kind && it.value === value);

const largest = ({ pagingFields }: Page, kind: Kind): PagingField | undefined =>
  pagingFields.filter((it) => it.kind === kind).sort((a, b) => +b.value - +a.value)[0];

/** From the path in the settings, or else from wherever the reply seems to give one. */
export function totalOf(paging: Paging | undefined, page: Page): number | undefined {
  if (paging?.total !== undefined) return wholeNumber(valueAt(page.body, paging.total));
  return largest(page, 'total')?.value as number | undefined;
}

/** What the reply has at the path that the settings give for `next` or `more`. */
function configured(paging: Paging | undefined, page: Page, name: 'next' | 'more'): unknown {
  const path = (paging as { next?: string; more?: string } | undefined)?.[name];
  return path === undefined ? undefined : valueAt(page.body, path);
}

/** Whether the reply says that another page follows. Undefined if it does not say. */
export function saysMore(paging: Paging | undefined, page: Page): boolean | undefined {
  const more =
    configured(paging, page, 'more') ?? page.pagingFields.find((it) => it.kind === 'more')?.value;
  if (typeof more === 'boolean') return more;
  if (configured(paging, page, 'next') === null) return false;
  // A cursor or link that is being followed may be given whether or not rows remain.
  if (paging?.kind === 'cursor' || paging?.kind === 'link') return undefined;
  return fieldWith(page, 'next', true) ? true : fieldWith(page, 'next', false) && false;
}

/** How much a page that has rows, and leads to `next`, looks like the last. */
export function endSignOf(paging: Paging, page: Page, next: Position): Position['endSign'] {
  const itemsSoFar = next.itemsBefore + (next.overlap ?? 0);
  const more = saysMore(paging, page);
  const pages = largest(page, 'pages')?.value;
  if (more || itemsSoFar < (next.total ?? 0) || next.number <= Number(pages)) return undefined;
  const isShort = page.count < (next.longestCount ?? 0) && !next.isUneven;
  if (isShort || more === false || itemsSoFar === next.total || pages === next.number - 1) {
    return 'strong';
  }
  return next.number === 2 && page.count < (paging.size ?? 0) ? 'weak' : undefined;
}

/** Whether a refusal, or a null or absent list, is just the end of the list. */
export function isPastTheEnd(paging: Paging | undefined, fetched: FetchedPage): boolean {
  const { list, page } = fetched;
  const { number, itemsBefore, endSign } = fetched.position;
  const { fault } = page;
  const outcome = fault?.error.outcome;
  const said = outcome && 'explanation' in outcome ? outcome.explanation : undefined;
  if (fault?.kind === 'refused') {
    if (page.reply.status === 410 || /expir/i.test(said ?? '')) return false;
    // A cursor may be refused for its age, so on weak evidence it must be refused twice.
    const isNumbered = paging !== undefined && 'start' in paging;
    return endSign === 'strong' || (endSign === 'weak' && (isNumbered || Boolean(list.restarts)));
  }
  const [more, total] = [saysMore(paging, page), totalOf(paging, page)];
  if (more || (total ?? 0) > itemsBefore) return false;
  if (more === false || total !== undefined || endSign) return true;
  // An empty first page is to be expected under a watermark or a parent.
  return number === 1 && Boolean(list.since ?? list.parent) && said === undefined;
}

/** The field that shows a next page which the settings did not find. */
function unfollowedPointer(
  paging: Paging | undefined,
  { number }: Position,
  page: Page,
): PagingField | undefined {
  if (configured(paging, page, 'more') === false || fieldWith(page, 'more', false))
    return undefined;
  const pages = largest(page, 'pages');
  const plain = fieldWith(page, 'more', true) ?? (Number(pages?.value) > number && pages);
  if (plain && page.count > 0) return plain;
  // Once the setting's own pointer has been found, it alone says where the list ends.
  if (number > 1 || configured(paging, page, 'next') !== undefined) return undefined;
  const isAllHere = page.count === 0 || page.count === totalOf(paging, page);
  return fieldWith(page, 'next', true) ?? (isAllHere ? undefined : fieldWith(page, 'cursor', true));
}

function goingBy({ where, header }: Pick<PagingField, 'where' | 'header'>): Message {
  return header
    ? message('going_by_header', `going by the ${header} header`, { header })
    : message('going_by_path', `going by "${where}"`, { path: where });
}

/** What follows a page that leads to no other: the end, unless the reply shows rows that were not read. */
export function endOrUnread(stream: Stream, position: Position, page: Page): Move {
  if (stream.paging?.kind === 'none') return { kind: 'end' };
  const paging = pagingOf(stream);
  const stop = (fact: Message, where?: string): Move => {
    const advice = paging ? CHECK_PAGING : SET_PAGING;
    const cause = message('rows_unread', `${fact.text}. ${advice.text}`, { fact, advice });
    return { kind: 'stop', cause, where };
  };

  const pointer = unfollowedPointer(paging, position, page);
  if (pointer) {
    const basis = goingBy(pointer);
    const text = `The reply has a next page, ${basis.text}, that was not read`;
    return stop(message('next_page_unread', text, { basis }), pointer.where);
  }
  const path = paging?.kind === 'cursor' ? paging.next : '';
  const needsCursor = cursorFieldOf(stream) && page.count > 0 && saysMore(paging, page) !== false;
  if (needsCursor && valueAt(page.body, path) === undefined) {
    const text = `The last item has no cursor at "${path}"`;
    return stop(message('last_item_has_no_cursor', text, { path }), path);
  }
  if (position.hasPassedTies) {
    const text =
      `Items share their cursor at "${path}", so those at a page's edge may have been passed over. ` +
      'Use a unique field, or a parameter that includes the value';
    return { kind: 'stop', cause: message('items_share_cursor', text, { path }), where: path };
  }

  const read = position.itemsBefore + page.count;
  const total = totalOf(paging, page) ?? position.total;
  // Rows that were added to pages already read raise the total, and are left for the next job.
  const promised = Math.min(total ?? 0, position.lowestTotal ?? Infinity);
  if (read >= promised) return { kind: 'end' };
  const text = `The list ended after ${read} of ${promised} items`;
  const ended = message('list_ended_early', text, { read, promised });
  const hasChanged = position.hasTotalChanged === true || total !== (position.total ?? total);
  if (hasChanged) return { kind: 'restart', cause: ended };
  const source = paging?.total === undefined ? largest(page, 'total') : { where: paging.total };
  if (!source?.where) return stop(ended);
  const basis = goingBy(source);
  return stop(
    message('list_below_total', `${text}, ${basis.text}`, { ended, basis }),
    source.where,
  );
}
