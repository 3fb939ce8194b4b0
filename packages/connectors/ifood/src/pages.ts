import {
  isObject,
  message,
  readShape,
  retry,
  scalarText,
  z,
  type Reply,
} from '@catraca/connector-kit';
import type { Feed } from './feeds.js';
import type { Row } from './records.js';

export interface FeedPage {
  rows: unknown[];
  hasMore: boolean;
  /** How many rows iFood says that the whole window has. */
  total?: number;
  /** How many rows iFood says that a page of payouts or events holds. */
  size?: number;
  /** The furthest page that iFood has promised. */
  lastPage?: number;
}

interface Asked {
  feed: Feed;
  page: number;
  shop: string;
  /** As promised by the pages before. */
  lastPage?: number;
}

/** A page as it came. `mayGoOn` decides when iFood has not said where the pages end. */
type RawPage = Omit<FeedPage, 'hasMore'> & { mayGoOn: boolean };

const NOTHING: RawPage = { rows: [], mayGoOn: false };
const LONGEST_ERROR = 4096;

/** Without the path, which an error may quote and which names a merchant and a feed. */
export const errorText = ({ body, url }: Reply): string =>
  body.subarray(0, LONGEST_ERROR).toString().replaceAll(url.pathname, '');

export const isPastLastPage = (reply: Reply): boolean =>
  reply.status === 400 && /invalid page/i.test(errorText(reply));

/** Whether a 404 means no rows. Any other is for an unknown merchant or a wrong address. */
const MEANS_EMPTY: Record<Feed, (text: string) => boolean> = {
  sales: (text) => /no sales found/i.test(text),
  settlements: (text) => /no[ _]settlements[ _]found/i.test(text),
  // The 404 of a shop with no anticipation plan has an unknown text, so rule out the known failures.
  anticipations: (text) =>
    /anticipat|antecipa|no[ _]settlements/i.test(text) || !/merchant|route|<html/i.test(text),
  // Nor is the reply for a period with no events known.
  events: (text) =>
    /no\b.*events|events.*not.found/i.test(text) || !/merchant|route|<html/i.test(text),
};

const count = z.coerce.number().int().min(0).nullish();
const paging = { pageCount: count, hasNextPage: z.boolean().nullish() };
const list = z.array(z.unknown()).nullable();

/** iFood's documentation shows an envelope both bare and inside a list. */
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
    size: count.catch(null),
    settlements: list,
    consolidatedMerchants: z.array(z.unknown()).nullish().catch(null),
  }),
);

const eventsSchema = envelopes(
  z.object({ ...paging, size: count.catch(null), financialEvents: list }),
);

function lastPageOf(page: number, said: z.infer<z.ZodObject<typeof paging>>[]): number | undefined {
  const promises = said.flatMap(({ pageCount, hasNextPage }) => {
    if (hasNextPage) return Math.max(page + 1, pageCount ?? 0);
    return hasNextPage === false ? page : (pageCount ?? []);
  });
  return promises.length > 0 ? Math.max(...promises) : undefined;
}

function readSales(reply: Reply, page: number): RawPage {
  const said = readShape(reply, salesSchema);
  const rows = said.flatMap(({ sales }) => sales ?? []);
  const total = said[0]?.total ?? undefined;
  if (page === 1 && rows.length === 0 && total) {
    throw retry(
      message('ifood_no_sales_sent', `iFood counts ${total} sales and sent none`, { total }),
    );
  }
  return { rows, total, lastPage: lastPageOf(page, said), mayGoOn: rows.length > 0 };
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
function readPayouts(reply: Reply, page: number, shop: string): RawPage {
  const said = readShape(reply, payoutsSchema);
  const rows = said.flatMap(({ settlements, consolidatedMerchants }) => {
    const others = (consolidatedMerchants ?? [])
      .flatMap((it) => scalarText(isObject(it) ? (it.id ?? it.merchantId) : it) ?? [])
      .filter((id) => id !== shop);
    const shared = others.length > 0 ? { consolidatedMerchants: others.sort() } : {};
    return (settlements ?? []).flatMap((element) => itemsOf(element, shared));
  });
  const size = said[0]?.size || undefined;
  const isFull = size !== undefined && rows.length >= size;
  return { rows, size, lastPage: lastPageOf(page, said), mayGoOn: isFull };
}

function readEvents(reply: Reply, page: number): RawPage {
  const said = readShape(reply, eventsSchema);
  const rows = said.flatMap(({ financialEvents }) => financialEvents ?? []);
  const size = said[0]?.size || undefined;
  const isFull = rows.length >= (size ?? 1);
  return { rows, size, lastPage: lastPageOf(page, said), mayGoOn: isFull };
}

function readReply(reply: Reply, { feed, page, shop }: Asked): RawPage {
  if (reply.status === 204) return NOTHING;
  if (page > 1 && isPastLastPage(reply)) return { ...NOTHING, lastPage: page };
  if (reply.status === 404 && MEANS_EMPTY[feed](errorText(reply))) return NOTHING;
  if (feed === 'events') return readEvents(reply, page);
  return feed === 'sales' ? readSales(reply, page) : readPayouts(reply, page, shop);
}

/** Ends the task unless the reply is a page, or one of iFood's ways to say that there is none. */
export function readPage(reply: Reply, asked: Asked): FeedPage {
  const { page } = asked;
  const { mayGoOn, ...said } = readReply(reply, asked);
  if (said.rows.length > 0) {
    const lastPage = said.lastPage ?? asked.lastPage;
    const hasMore = page < (lastPage ?? 0) || (said.lastPage === undefined && mayGoOn);
    return { ...said, lastPage, hasMore };
  }
  const promised = Math.max(asked.lastPage ?? 0, said.lastPage ?? 0);
  // iFood may promise one page too many, and then answer that the pages end here, which is fine.
  // An answer that the whole window is empty contradicts the earlier pages.
  const deniesWindow = page === asked.lastPage && !said.lastPage;
  if (page < promised || deniesWindow) {
    const text = `iFood promised ${promised} pages and sent page ${page} empty`;
    throw retry(message('ifood_page_empty', text, { promised, page }));
  }
  return { ...said, hasMore: false };
}
