import type { Fields } from '../simulator.js';
import { badRequest, ok, refusal, type Answer } from './answers.js';
import { shiftDate, todayInSaoPaulo } from './dates.js';
import type { Options } from './options.js';
import { anticipationRow, calculationPeriod, eventRow, saleRow, settlementRow } from './rows.js';
import type { IfoodEntry, IfoodFeed, IfoodShop } from './entries.js';

const DATE_PAIRS: Record<IfoodFeed, string[]> = {
  sales: ['SalesDate'],
  settlements: ['PaymentDate', 'CalculationDate'],
  anticipations: ['AnticipatedPaymentDate', 'CalculationDate'],
  events: ['Date'],
};
const PAYOUT_WINDOW_DAYS = 31;
const EVENT_WINDOW_DAYS = 33;
const MOST_EVENTS_IN_PAGE = 100;

/** A request for a feed, with the entries in its dates. */
interface Selection {
  feed: IfoodFeed;
  shop: IfoodShop;
  query: Fields;
  entries: IfoodEntry[];
  from: string;
  to: string;
}

const isDate = (text = ''): boolean => /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) > 0;

function noRows({ feed, from, to }: Selection, status: number): Answer {
  if (status === 204) return { status };
  if (feed === 'sales') return refusal(404, 'NotFound', `No sales found between ${from} and ${to}`);
  return refusal(404, feed === 'settlements' ? 'NO_SETTLEMENTS_FOUND' : 'NotFound', 'Not found');
}

function salesPage({ shop, query, entries, from, to }: Selection, options: Options): unknown {
  const page = Number(query.page ?? 1);
  const size = (options.obeysSize && Number(query.size)) || options.pageSize;
  const total = entries.length + (options.overstatesTotal && entries.length > 0 ? size : 0);
  const first = (page - 1) * size;
  if (!Number.isInteger(page) || page < 1 || (page > 1 && first >= entries.length))
    return undefined;
  const rows = entries.slice(first - Number(options.repeatsRows && page > 1), first + size);
  return {
    ...{ page, size, total, pageCount: Math.ceil(total / size) },
    ...{ beginSalesDate: from, endSalesDate: to },
    sales: rows.length > 0 ? rows.map((sale) => saleRow(shop, sale, options)) : null,
  };
}

function payoutsPage(
  { feed, shop, query, entries, from, to }: Selection,
  options: Options,
): unknown {
  const isPaged = feed === 'anticipations' && options.pagesAnticipations;
  const [page, size] = isPaged ? [Number(query.page ?? 1), options.pageSize] : [1, Infinity];
  const first = isPaged ? (page - 1) * size : 0;
  const repeats = options.repeatsRows && page > 1 && first < entries.length;
  const shown = entries.slice(first - Number(repeats), first + size);
  const rowOf = feed === 'settlements' ? settlementRow : anticipationRow;
  const periods = new Map<string, { closingItems: object[] }>();
  for (const entry of shown) {
    const period = calculationPeriod(entry);
    const group = periods.get(period.endDateCalculation) ?? { ...period, closingItems: [] };
    periods.set(period.endDateCalculation, group);
    group.closingItems.push(rowOf(entry));
  }
  return {
    ...{ beginDate: from, endDate: to, merchantId: shop.id },
    ...(isPaged && { page, size }),
    ...(isPaged &&
      options.countsAnticipationPages && { pageCount: Math.ceil(entries.length / size) }),
    // The same in every window, so a client that adds it up is wrong.
    balance: shop[feed].reduce((sum, { cents }) => sum + cents, 0) / 100,
    consolidatedMerchants: shop.consolidatedWith,
    settlements: options.groupsPayouts ? [...periods.values()] : shown.map(rowOf),
  };
}

function eventsPage({ shop, query, entries }: Selection, options: Options): unknown {
  const page = Number(query.page ?? 1);
  const size = Math.min(Number(query.size) || MOST_EVENTS_IN_PAGE, MOST_EVENTS_IN_PAGE);
  const first = (page - 1) * size;
  if (!Number.isInteger(page) || page < 1) return undefined;
  const rows = entries.slice(first - Number(options.repeatsRows && page > 1), first + size);
  const financialEvents = rows.map((event) => eventRow(shop, event));
  return { page, size, hasNextPage: first + size < entries.length, financialEvents };
}

const PAGES = {
  sales: salesPage,
  settlements: payoutsPage,
  anticipations: payoutsPage,
  events: eventsPage,
};

export function answerFeed(
  feed: IfoodFeed,
  shop: IfoodShop,
  query: Fields,
  options: Options,
): Answer {
  const [pair, ...others] = DATE_PAIRS[feed].filter(
    (it) => query[`begin${it}`] ?? query[`end${it}`],
  );
  const [from = '', to = ''] = [query[`begin${pair}`], query[`end${pair}`]];
  if (others.length > 0 || !isDate(from) || !isDate(to) || from > to) {
    return badRequest('Send exactly one pair of dates');
  }
  if (!options.acceptsFutureDates && to > todayInSaoPaulo()) return badRequest('Invalid end date');
  if (feed === 'sales' || feed === 'events') {
    const mostDays = feed === 'sales' ? options.salesWindowDays : EVENT_WINDOW_DAYS;
    if (to >= shiftDate(from, mostDays)) return badRequest('The period is too long');
  } else if (to >= shiftDate(from, PAYOUT_WINDOW_DAYS)) {
    return refusal(500, 'InternalServerError', 'Unexpected error');
  }

  const entries = shop[feed].filter((entry) => {
    const date =
      pair === 'CalculationDate' ? calculationPeriod(entry).endDateCalculation : entry.date;
    return date >= from && date <= to;
  });
  const chosen = { feed, shop, query, entries, from, to };
  const { emptyStatus } = options;
  if (entries.length === 0 && emptyStatus !== 200) return noRows(chosen, emptyStatus);
  const envelope = PAGES[feed](chosen, options);
  if (!envelope) return badRequest('Invalid page');
  return ok(options.wrapsReplies ? [envelope] : envelope);
}
