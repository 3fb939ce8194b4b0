import { clock } from '@catraca/platform';
import { naturalId } from '../../natural-id.js';
import { isObject, scalarText } from '../../records/exact-json.js';
import { bearer, requestAsClient } from '../oauth.js';
import { done, fail, retry, type Done } from '../outcome.js';
import { overlapAfter } from '../page-overlap.js';
import type { Reply } from '../provider-client.js';
import { readJson } from '../replies.js';
import { firstUrl, nextUrl, totalItems, withParam } from './paging.js';
import type { HttpTask, Settings } from './settings.js';
import { valueAt } from './value-at.js';
import { highestMark, resumePoint } from './watermark.js';

const MAX_PAGES = 1_000_000;

interface Position {
  url: string;
  number: number;
  itemsBefore: number;
  total?: number;
  previousFingerprint?: string;
  startedAt: number;
  /** The highest watermark value so far in this run. */
  mark?: string;
}

/** A watermark holds only for the list that it was taken on. */
const watermarkName = ({ url, watermark }: Settings): string =>
  `watermark:${naturalId(url, watermark?.param ?? '', watermark?.field ?? '')}`;

function get(task: HttpTask, url: URL): Promise<Reply> {
  const { auth, headers } = task.settings;
  const { token = '', clientId = '', clientSecret = '' } = task.secrets;
  switch (auth.kind) {
    case 'bearer':
      return task.http.request(token ? bearer({ url, headers }, token) : { url, headers });
    case 'header':
      return task.http.request({ url, headers: { ...headers, [auth.name]: token } });
    case 'query':
      return task.http.request({ url: withParam(url, auth.param, token), headers });
    case 'oauth':
      return requestAsClient(task, { ...auth, clientId, clientSecret }, { url, headers });
  }
}

function itemsIn(body: unknown, { items, key, paging }: Settings): unknown[] {
  const found = valueAt(body, items);
  if (Array.isArray(found)) return found;
  if (!paging && isObject(found) && valueAt(found, key) !== undefined) return [found];
  throw retry(items ? `The reply has no list at "${items}"` : 'The reply is not a list');
}

/** Refuses a next page that would leak the credential or go round in circles. */
async function checkedNext(task: HttpTask, url: URL, next: URL): Promise<string> {
  const { auth } = task.settings;
  if (next.origin !== url.origin)
    throw fail('The next page is on another origin, where credentials may not go');
  // Providers repeat the key in their links, and tasks are stored in the clear.
  if (auth.kind === 'query') next.searchParams.delete(auth.param);
  if (next.href === url.href || (await task.memory.hasTask('page', next.href))) {
    throw retry('The reply repeats a cursor or link that was already followed');
  }
  return next.href;
}

export async function page(task: HttpTask, position: Position): Promise<Done> {
  const { settings } = task;
  const { paging, watermark } = settings;
  const { number, itemsBefore, startedAt } = position;
  const url = new URL(position.url);
  const reply = await get(task, url);
  const body = reply.status === 204 ? undefined : readJson(reply);
  const items = reply.status === 204 ? [] : itemsIn(body, settings);

  const keys = items.map((item) => scalarText(valueAt(item, settings.key)));
  const fingerprint = paging && naturalId(...keys.map((key) => key ?? ''));
  if (items.length > 0 && keys.every((key) => key === undefined)) {
    throw fail(`No item has text or a number at "${settings.key}"`);
  }
  if (paging && items.length > 0 && fingerprint === position.previousFingerprint) {
    throw retry('The page has the same items as the one before: the paging is being ignored');
  }
  const result = done({
    records: keys.flatMap((key, index) =>
      key === undefined ? [] : { kind: 'item', key, data: items[index] },
    ),
    rejected: keys.flatMap((key, index) =>
      key === undefined
        ? { label: `item ${itemsBefore + index + 1}`, cause: `It has no "${settings.key}"` }
        : [],
    ),
  });

  const mark = watermark && highestMark(watermark, position.mark, items);
  const itemsSoFar = itemsBefore + items.length;
  const total = totalItems(paging, body) ?? position.total;
  // A row that moves during the run shifts another back, which no later incremental run would fetch.
  const overlaps = watermark && paging?.kind === 'offset';
  const overlap = overlaps ? overlapAfter(items.length) : 0;
  const read = { url, reply, body, itemCount: items.length, itemsSoFar, total, overlap };
  const next = paging && nextUrl(paging, read);
  if (!next) {
    // Only with the last page: until then, items with lower values may still be to come.
    const stored = { mark, tookMs: clock.now() - startedAt };
    return { ...result, remember: mark === undefined ? {} : { [watermarkName(settings)]: stored } };
  }

  if (number === MAX_PAGES) throw fail(`The list has more than ${MAX_PAGES} pages`);
  const href = await checkedNext(task, url, next);
  const params: Position = {
    url: href,
    number: number + 1,
    itemsBefore: itemsSoFar - overlap,
    total,
    previousFingerprint: fingerprint,
    startedAt,
    mark,
  };
  return {
    ...result,
    next: [{ step: 'page', key: href, label: `page ${number + 1}`, params }],
    moreTasks: total && Math.max(0, Math.ceil((total - itemsSoFar) / items.length) - 1),
  };
}

export async function start(task: HttpTask): Promise<Done> {
  const { settings, account, input, memory } = task;
  const { watermark } = settings;
  if (/^\.\.?$/.test(account.id)) throw fail('An account of only dots cannot go in a URL');
  const url = new URL(settings.url.replaceAll('{account}', encodeURIComponent(account.id)));
  if (watermark && !input.full) {
    const last = await memory.recall<{ mark: string; tookMs: number }>(watermarkName(settings));
    if (last) url.searchParams.set(watermark.param, resumePoint(watermark, last.mark, last.tookMs));
  }
  const first = firstUrl(url, settings.paging).href;
  return page(task, { url: first, number: 1, itemsBefore: 0, startedAt: clock.now() });
}
