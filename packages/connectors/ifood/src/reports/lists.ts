import { textField, type Report, type ScanQuery, type z } from '@catraca/connector-kit';
import { amountsOfSale, breakdownOf } from '../amounts.js';
import { FEED_WORDS, type Feed } from '../feeds.js';
import { fields } from '../labels.js';
import { SHOP_ID, SHOP_NAME } from '../links/shops.js';
import type { Settings } from '../settings.js';
import { cellsOf, COLUMNS, DATE, KEY, recordsOf } from './export.js';
import { scopeOf, shopAndPeriod } from './filters.js';
import { noticesFor } from './gaps.js';
import { BREAKDOWN } from './totals.js';
import { inReais } from './wording.js';

const searchable = shopAndPeriod.safeExtend(fields({ search: textField(200).optional() }).shape);
type Filters = z.infer<typeof searchable>;

const { shortId, currentStatus, saleBalance: _, ...SALE_DETAILS } = COLUMNS.sales;

/** What an analyst looks at first comes first. */
const SHOWN = {
  sales: { shortId, currentStatus, ...BREAKDOWN, ...SALE_DETAILS },
  settlements: Object.assign({ amount: COLUMNS.settlements.amount }, COLUMNS.settlements),
  anticipations: COLUMNS.anticipations,
  events: Object.assign(
    { name: COLUMNS.events.name, amount: COLUMNS.events.amount },
    COLUMNS.events,
  ),
};

/** A feed's rows by date, or shop by shop if some shops are chosen. */
export function feedReport(feed: Feed): Report<Settings, Filters> {
  const own = { date: DATE, ...COLUMNS[feed] };
  return {
    name: feed,
    label: FEED_WORDS[feed],
    columns: { shopName: SHOP_NAME, date: DATE, ...SHOWN[feed], key: KEY, shopId: SHOP_ID },
    filters: feed === 'anticipations' ? shopAndPeriod : searchable,
    timeZone: ({ timeZone }) => timeZone,
    notices: noticesFor(feed),
    async *rows(context, filters) {
      const { shop, ...query } = filters;
      const { shops } = await scopeOf(context, filters);
      const names = new Map(shops.map(({ id, name }) => [id, name ?? id]));
      // A later page of settlements starts from the top, to know which shared ones it has shown.
      const isByShop = shop !== undefined || feed === 'settlements';
      const hasPositions = feed !== 'settlements' && (!isByShop || shops.length === 1);
      const queries: ScanQuery[] = isByShop ? shops.map(({ id }) => ({ account: id })) : [{}];
      const after = hasPositions ? context.after : undefined;
      const all = queries.map((it) => ({ ...query, ...it, after }));

      for await (const { account, key, data, position } of recordsOf(context.stored, feed, all)) {
        if (!names.has(account)) continue;
        yield {
          ...cellsOf(data, own),
          ...(feed === 'sales' && inReais(breakdownOf(amountsOfSale(data)))),
          ...{ shopName: names.get(account), shopId: account, key },
          $position: hasPositions ? position : undefined,
        };
      }
    },
  };
}
