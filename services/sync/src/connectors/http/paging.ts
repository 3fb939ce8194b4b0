import LinkHeader from 'http-link-header';
import { scalarText } from '../../records/exact-json.js';
import { retry } from '../outcome.js';
import type { Reply } from '../provider-client.js';
import { header } from '../replies.js';
import type { Paging } from './settings.js';
import { valueAt } from './value-at.js';

export interface PageRead {
  /** As it was asked for, with no credential in it. */
  url: URL;
  reply: Reply;
  body: unknown;
  itemCount: number;
  /** Items of this page and of all before it. */
  itemsSoFar: number;
  /** The latest total that any page has given. */
  total: number | undefined;
  /** How many of this page's items the next one should hold again. */
  overlap: number;
}

export function withParam(url: URL, name: string, value: string | number): URL {
  const next = new URL(url);
  next.searchParams.set(name, String(value));
  return next;
}

export function firstUrl(url: URL, paging: Paging | undefined): URL {
  if (!paging) return url;
  const sized = paging.size ? withParam(url, paging.sizeParam ?? 'limit', paging.size) : url;
  return 'start' in paging ? withParam(sized, paging.param, paging.start) : sized;
}

export function totalItems(paging: Paging | undefined, body: unknown): number | undefined {
  const path = paging && 'total' in paging ? paging.total : undefined;
  const total = path === undefined ? undefined : scalarText(valueAt(body, path));
  return total && /^\d+$/.test(total) ? Number(total) : undefined;
}

/** A pointer that is absent, null, false or empty ends the list. Any other non-text is a bad reply. */
function pointerAt(body: unknown, path: string): string | undefined {
  const value = valueAt(body, path);
  if (value === undefined || value === null || value === false || value === '') return undefined;
  const text = scalarText(value);
  if (text === undefined) throw retry(`The reply's "${path}" is neither text nor a number`);
  return text;
}

/** Undefined after the last page. A short page is never taken for the last: servers cap the size. */
export function nextUrl(
  paging: Paging,
  { url, reply, body, itemCount, itemsSoFar, total, overlap }: PageRead,
): URL | undefined {
  switch (paging.kind) {
    case 'cursor': {
      const more = paging.more === undefined ? undefined : valueAt(body, paging.more);
      if (paging.more && body === undefined && itemsSoFar > 0)
        throw retry('A page that was promised is empty');
      const cursor = pointerAt(body, paging.next);
      if (more === true && cursor === undefined)
        throw retry(`The reply has more, but no "${paging.next}"`);
      return more === false || cursor === undefined
        ? undefined
        : withParam(url, paging.param, cursor);
    }
    case 'link': {
      const link = paging.next
        ? pointerAt(body, paging.next)
        : LinkHeader.parse(header(reply, 'link') ?? '').rel('next')[0]?.uri;
      return link === undefined ? undefined : new URL(link, reply.url);
    }
    case 'page':
    case 'offset': {
      if (itemCount === 0 && itemsSoFar < (total ?? 0)) {
        throw retry(`A page is empty after ${itemsSoFar} of ${total} items`);
      }
      if (itemCount === 0 || itemsSoFar === total) return undefined;
      const position = Number(url.searchParams.get(paging.param));
      return withParam(
        url,
        paging.param,
        position + (paging.kind === 'page' ? 1 : itemCount - overlap),
      );
    }
  }
}
