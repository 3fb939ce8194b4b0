import { column, words, type Report, type ReportContext } from '@catraca/connector-kit';
import { amountsOfSale, breakdownOf } from '../amounts.js';
import { UNMATCHED, type UnmatchedSale } from '../closing/match-sales.js';
import { addDays, mondayOf, type Range } from '../dates.js';
import { SHOP_ID, SHOP_NAME } from '../links/shops.js';
import { covers, oneDay } from '../ranges.js';
import type { Entry } from '../records.js';
import type { Settings } from '../settings.js';
import { COLUMNS, cellsOf, DATE } from './export.js';
import { scopeOf, shopAndPeriod, type Scope, type Shop, type ShopAndPeriod } from './filters.js';
import { gapsOf, noticesFor } from './gaps.js';
import { BREAKDOWN } from './totals.js';
import { inReais, NOTICE } from './wording.js';

const MAY_COME = words(
  'Its event may be on the next day, which has not been read.',
  'O evento pode estar no dia seguinte, que ainda não foi lido.',
);

const { shortId, createdAt, currentStatus } = COLUMNS.sales;
const OWN = { date: DATE, shortId, createdAt, currentStatus };

/** Each week and shop that has some. A sale counts only if the events of its day have been read. */
export async function* unmatchedSales(
  { state }: ReportContext,
  { shops, yesterday }: Scope,
  { from, to = '9' }: Partial<Range>,
  after = from && mondayOf(from),
): AsyncGenerator<{ position: string; shop: Shop; sales: UnmatchedSale[] }> {
  const chosen = new Map(shops.map((shop) => [shop.id, shop]));
  for await (const [position, entry] of state(UNMATCHED).list(after)) {
    if (position.slice(0, 10) > to) return;
    const shop = chosen.get(position.slice(11));
    if (!shop) continue;
    const sales = entry.sales
      .filter(({ date }) => date >= (from ?? '') && date <= to && date <= yesterday)
      .filter(({ date }) => gapsOf(shop, ['events'], oneDay(date), yesterday).length === 0);
    if (sales.length > 0) yield { position, shop, sales };
  }
}

export const unmatchedReport: Report<Settings, ShopAndPeriod> = {
  name: 'unmatched',
  label: words('Sales with no event', 'Vendas sem evento'),
  timeZone: ({ timeZone }) => timeZone,
  columns: {
    shopName: SHOP_NAME,
    ...OWN,
    gross: BREAKDOWN.gross,
    net: BREAKDOWN.net,
    notice: NOTICE,
    key: column('text', 'Order id', 'Id do pedido'),
    shopId: SHOP_ID,
  },
  filters: shopAndPeriod,
  notices: noticesFor('sales', 'events'),
  async *rows(context, filters) {
    const weeks = unmatchedSales(context, await scopeOf(context, filters), filters, context.after);
    for await (const { position, shop, sales } of weeks) {
      const keys = sales.map(({ key }) => key);
      const records = await context.stored.records<Entry>('sale', keys, shop.id);
      const byKey = new Map(records.map(({ key, data }) => [key, data]));
      for (const { key, date } of sales) {
        const data = byKey.get(key);
        if (!data) continue;
        const isSure = covers(shop.days.read.events ?? [], oneDay(addDays(date, 1)));
        yield {
          ...{ shopName: shop.name ?? shop.id, shopId: shop.id, key, ...cellsOf(data, OWN) },
          ...inReais(breakdownOf(amountsOfSale(data))),
          notice: isSure ? undefined : MAY_COME,
          $position: position,
        };
      }
    }
  },
};
