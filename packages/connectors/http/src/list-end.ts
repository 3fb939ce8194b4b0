import { valueAt } from '@catraca/connector-kit';
import type { Page } from './page.js';
import type { Move, Position } from './position.js';
import type { Paging, Stream } from './settings.js';
import { wholeNumber, type Sign } from './signs.js';
import { cursorFieldOf, pagingOf } from './streams.js';

const signOf = ({ signs }: Page, kind: Sign['kind'], value: boolean): Sign | undefined =>
  signs.find((it) => it.kind === kind && it.value === value);

const largest = ({ signs }: Page, kind: Sign['kind']): Sign | undefined =>
  signs.filter((it) => it.kind === kind).sort((a, b) => Number(b.value) - Number(a.value))[0];

/** From the path in the settings, or else from wherever the reply seems to give one. */
export function totalOf(paging: Paging | undefined, page: Page): number | undefined {
  if (paging?.total !== undefined) return wholeNumber(valueAt(page.body, paging.total));
  return largest(page, 'total')?.value as number | undefined;
}

const fieldOf = (paging: Paging | undefined, page: Page, name: 'next' | 'more'): unknown => {
  const path = paging && (Reflect.get(paging, name) as string | undefined);
  return path === undefined ? undefined : valueAt(page.body, path);
};

/** Whether the reply says that another page follows. Undefined if it does not say. */
export function saysMore(paging: Paging | undefined, page: Page): boolean | undefined {
  const more = fieldOf(paging, page, 'more') ?? page.signs.find((it) => it.kind === 'more')?.value;
  if (typeof more === 'boolean') return more;
  if (fieldOf(paging, page, 'next') === null) return false;
  // A cursor or link that is being followed may be given whether or not rows remain.
  if (paging?.kind === 'cursor' || paging?.kind === 'link') return undefined;
  return signOf(page, 'next', true) ? true : signOf(page, 'next', false) && false;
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

export interface Circumstances {
  /** An empty first page is to be expected, as under a watermark. */
  mayBeEmpty: boolean;
  hasRestarted: boolean;
  /** An earlier run of this task may have had a reply, and lost it. */
  isRepeat: boolean;
}

/** Whether other signs agree that a refusal, or a null or absent list, is just the end of the list. */
export function isPastTheEnd(
  paging: Paging | undefined,
  { number, itemsBefore, endSign }: Position,
  page: Page,
  { mayBeEmpty, hasRestarted }: Circumstances,
): boolean {
  const { fault } = page;
  const outcome = fault?.error.outcome;
  const said = outcome && 'explanation' in outcome ? outcome.explanation : undefined;
  if (fault?.kind === 'refused') {
    if (page.reply.status === 410 || /expir/i.test(said ?? '')) return false;
    // A cursor may be refused for its age, so a weak sign must be seen twice.
    const isNumbered = paging !== undefined && 'start' in paging;
    return endSign === 'strong' || (endSign === 'weak' && (isNumbered || hasRestarted));
  }
  const [more, total] = [saysMore(paging, page), totalOf(paging, page)];
  if (more || (total ?? 0) > itemsBefore) return false;
  if (more === false || total !== undefined || endSign) return true;
  return number === 1 && mayBeEmpty && said === undefined;
}

function signOfNextPage(stream: Stream, position: Position, page: Page): string | undefined {
  const paging = pagingOf(stream);
  if (fieldOf(paging, page, 'more') === false || signOf(page, 'more', false)) return undefined;
  const pages = largest(page, 'pages');
  const plain = signOf(page, 'more', true) ?? (Number(pages?.value) > position.number && pages);
  if (plain && page.count > 0) return plain.where;
  // Once the setting's own pointer has been found, it alone says where the list ends.
  if (position.number > 1 || fieldOf(paging, page, 'next') !== undefined) return undefined;
  const isAllHere = page.count === 0 || page.count === totalOf(paging, page);
  return (signOf(page, 'next', true) ?? (isAllHere ? undefined : signOf(page, 'cursor', true)))
    ?.where;
}

const quoted = (where: string): string => (where.startsWith('the ') ? where : `"${where}"`);

/** What follows a page that leads to no other: the end, unless the reply shows rows that were not read. */
export function endOrDoubt(stream: Stream, position: Position, page: Page): Move {
  if (stream.paging?.kind === 'none') return { kind: 'end' };
  const paging = pagingOf(stream);
  const advice = paging
    ? 'Check the paging settings'
    : 'Set paging, or its kind "none" if this reply is all that is wanted';

  const where = signOfNextPage(stream, position, page);
  if (where) {
    const cause = `The reply has a next page, going by ${quoted(where)}, that was not read. ${advice}`;
    return { kind: 'stop', cause, where };
  }
  const next = paging?.kind === 'cursor' ? paging.next : '';
  const isLacking = page.count > 0 && valueAt(page.body, next) === undefined;
  if (cursorFieldOf(stream) && isLacking && saysMore(paging, page) !== false) {
    return {
      kind: 'stop',
      cause: `The last item has no cursor at "${next}". ${advice}`,
      where: next,
    };
  }

  if (position.hasPassedTies) {
    const cause =
      `Items share their cursor at "${next}", so those at a page's edge may have been passed over. ` +
      'Use a unique field, or a parameter that includes the value';
    return { kind: 'stop', cause, where: next };
  }

  const itemsRead = position.itemsBefore + page.count;
  const total = totalOf(paging, page) ?? position.total;
  // Rows that were added behind the reading raise the total, and are the next run's.
  const promised = Math.min(total ?? 0, position.lowestTotal ?? Infinity);
  if (itemsRead >= promised) return { kind: 'end' };
  const source = paging?.total ?? largest(page, 'total')?.where;
  const cause = `The list ended after ${itemsRead} of ${promised} items`;
  if (position.hasTotalChanged || total !== (position.total ?? total)) {
    return { kind: 'restart', cause };
  }
  const basis = source ? `, going by ${quoted(source)}` : '';
  return { kind: 'stop', cause: `${cause}${basis}. ${advice}`, where: source };
}
