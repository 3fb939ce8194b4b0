import { z } from 'zod';
import { isObject, scalarText } from '../../records/exact-json.js';
import { retry } from '../outcome.js';
import type { Reply } from '../provider-client.js';
import { readShape } from '../replies.js';
import type { Feed } from './feeds.js';
import type { Row } from './records.js';

export interface FeedPage {
  rows: unknown[];
  hasMore: boolean;
  /** How many rows iFood says that the whole window has. */
  total?: number;
}

const NOTHING: FeedPage = { rows: [], hasMore: false };
const LONGEST_ERROR = 4096;

/** Without the path, which an error may quote and which names a merchant and a feed. */
export const errorText = ({ body, url }: Reply): string =>
  body.subarray(0, LONGEST_ERROR).toString().replaceAll(url.pathname, '');

export const isPastLastPage = (reply: Reply): boolean =>
  reply.status === 400 && /invalid page/i.test(errorText(reply));

/** Any other 404 is of an unknown merchant or a wrong address: a failure to read. */
const MEANS_EMPTY: Record<Feed, (text: string) => boolean> = {
  sales: (text) => /no sales found/i.test(text),
  settlements: (text) => /no[ _]settlements[ _]found/i.test(text),
  // A shop with no plan gets a 404 whose text is not known, so here the other kinds are told instead.
  anticipations: (text) =>
    /anticipat|antecipa|no[ _]settlements/i.test(text) || !/merchant|route|<html/i.test(text),
};

const count = z.coerce.number().int().min(0).nullish();
const paging = { pageCount: count, hasNextPage: z.boolean().nullish() };
const list = z.array(z.unknown()).nullable();

/** The reference shows an envelope both bare and inside a list. */
const envelopes = <Shape>(envelope: z.ZodType<Shape>): z.ZodType<Shape[]> =>
  z.preprocess((body) => (Array.isArray(body) ? (body as unknown[]) : [body]), z.array(envelope));

const salesSchema = envelopes(
  z
    .object({ ...paging, total: count, sales: list.optional() })
    .refine(({ sales, total }) => sales !== undefined || total === 0, { path: ['sales'] }),
);

const payoutsSchema = envelopes(
  z.object({
    ...paging,
    settlements: list,
    consolidatedMerchants: z.array(z.unknown()).nullish().catch(null),
  }),
);

function hasPageAfter(page: number, said: z.infer<z.ZodObject<typeof paging>>[]): boolean {
  return said.some(({ pageCount, hasNextPage }) => hasNextPage ?? page < (pageCount ?? 0));
}

function readSales(reply: Reply, page: number): FeedPage {
  const said = readShape(reply, salesSchema);
  const rows = said.flatMap(({ sales }) => sales ?? []);
  const total = said[0]?.total ?? undefined;
  const saysWhereItEnds = said.some((it) => (it.pageCount ?? it.hasNextPage ?? null) !== null);
  if (page === 1 && rows.length === 0 && total) {
    throw retry(`iFood counts ${total} sales and sent none`);
  }
  return { rows, total, hasMore: saysWhereItEnds ? hasPageAfter(page, said) : rows.length > 0 };
}

/** An element is an item, or a calculation period with items, which then each carry that period. */
function itemsOf(element: unknown, shared: Row): unknown[] {
  if (!isObject(element)) return [element];
  const { closingItems, startDateCalculation, endDateCalculation } = element;
  const period = { startDateCalculation, endDateCalculation };
  const items = closingItems === undefined ? [element] : [closingItems ?? []].flat();
  return items.map((item) => (isObject(item) ? { ...period, ...item, ...shared } : item));
}

/** The envelope's `balance` is left out: it does not add up across windows. */
function readPayouts(reply: Reply, page: number, shop: string): FeedPage {
  const said = readShape(reply, payoutsSchema);
  const rows = said.flatMap(({ settlements, consolidatedMerchants }) => {
    const others = (consolidatedMerchants ?? [])
      .flatMap((it) => scalarText(isObject(it) ? (it.id ?? it.merchantId) : it) ?? [])
      .filter((id) => id !== shop);
    const shared = others.length > 0 ? { consolidatedMerchants: others.sort() } : {};
    return (settlements ?? []).flatMap((element) => itemsOf(element, shared));
  });
  return { rows, hasMore: hasPageAfter(page, said) };
}

/** Ends the task unless the reply is a page, or one of iFood's ways to say that there is none. */
export function readPage(
  reply: Reply,
  { feed, page, shop }: { feed: Feed; page: number; shop: string },
): FeedPage {
  if (reply.status === 204 || (page > 1 && isPastLastPage(reply))) return NOTHING;
  if (reply.status === 404 && MEANS_EMPTY[feed](errorText(reply))) return NOTHING;
  return feed === 'sales' ? readSales(reply, page) : readPayouts(reply, page, shop);
}
