import { column, words, type Report } from '@catraca/connector-kit';
import { sumOf, sumsUnder } from '../amounts.js';
import { ENTRY_NAMES, isKnownEntry } from '../codes.js';
import { SHOP_ID, SHOP_NAME } from '../links/shops.js';
import { oneDay, spanOf } from '../ranges.js';
import type { Settings } from '../settings.js';
import { scopeOf, shopAndPeriod, withDailyTotals, type ShopAndPeriod } from './filters.js';
import { daysLacking, gapsOf, linksToRead, noticesFor, READING, readingOf } from './gaps.js';
import { coded, inReais, NOTICE, sentences } from './wording.js';

const UNKNOWN = words(
  'Its meaning is not known, so it goes by iFood’s name.',
  'Lançamento desconhecido, mostrado com o nome que o iFood deu.',
);

export const entriesReport: Report<Settings, ShopAndPeriod> = {
  name: 'entries',
  label: words('Entries by name', 'Lançamentos por nome'),
  columns: {
    shopName: SHOP_NAME,
    name: coded('Entry', 'Lançamento', ENTRY_NAMES),
    inSales: column('number', 'In the sales', 'Nas vendas'),
    inPayouts: column('number', 'In events that bear on payouts', 'Eventos que afetam o repasse'),
    aside: column('number', 'In other events', 'Outros eventos'),
    reading: READING,
    notice: NOTICE,
    shopId: SHOP_ID,
  },
  filters: shopAndPeriod,
  notices: noticesFor('sales', 'events'),
  async *rows(context, filters) {
    const { shops, span, yesterday } = await scopeOf(context, filters);
    const { from, to } = filters;
    const left = shops.slice(shops.findIndex(({ id }) => id === context.after) + 1);
    const periods = { sales: filters, events: filters };
    for await (const [shop, totals] of withDailyTotals(context.stored, left, periods)) {
      const days = Object.values(totals).flat();
      const period = spanOf(
        days.flatMap(({ date }) => (date ? oneDay(date) : [])).concat(span ?? []),
      );
      const gaps = period ? gapsOf(shop, ['sales', 'events'], period, yesterday) : [];
      const sums = sumOf(days);
      const names = ['entry', 'impact', 'aside'].flatMap((it) => sumsUnder(it, sums));
      for (const name of new Set(names.map(([it]) => it).sort())) {
        const [inSales, inPayouts] = [sums[`entry ${name}`], sums[`impact ${name}`]];
        const events = { shop: shop.id, from, to, search: name };
        yield {
          ...{ shopName: shop.name ?? shop.id, shopId: shop.id, name },
          ...inReais({ inSales, inPayouts, aside: sums[`aside ${name}`] }),
          reading: readingOf(gaps, period, yesterday),
          notice: sentences(daysLacking(gaps), !isKnownEntry(name) && UNKNOWN),
          $position: shop.id,
          $links: [
            { column: 'inPayouts', report: 'events', filters: events },
            ...linksToRead(gaps, 'reading'),
          ],
        };
      }
    }
  },
};
