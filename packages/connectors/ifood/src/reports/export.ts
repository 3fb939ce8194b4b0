import {
  column,
  scalarText,
  textField,
  type Report,
  type ReportColumn,
  type z,
} from '@catraca/connector-kit';
import { FEED_NAMES, FEED_WORDS, FEEDS, type Feed } from '../feeds.js';
import { fields } from '../labels.js';
import { SHOP_ID, SHOP_NAME, shopNames } from '../links/shops.js';
import { reaisText } from '../money.js';
import type { Entry } from '../records.js';
import { rangeSchema, type Settings } from '../settings.js';

const COMMON = {
  shopId: SHOP_ID,
  shopName: SHOP_NAME,
  key: column('text', 'Key', 'Chave'),
  version: column('number', 'Version', 'Versão'),
};
const date = column('date', 'Date', 'Data');
const status = column('text', 'Status', 'Situação');
const type = column('text', 'Type', 'Tipo');
const PERIOD = {
  startDateCalculation: column('date', 'Period from', 'Apuração de'),
  endDateCalculation: column('date', 'Period to', 'Apuração até'),
};

/** Chosen one by one, which keeps bank and tax ids out. */
const COLUMNS: Record<Feed, Record<string, ReportColumn>> = {
  sales: {
    shortId: column('text', 'Order', 'Pedido'),
    createdAt: column('time', 'Placed at', 'Feito em'),
    currentStatus: status,
    type,
    category: column('text', 'Category', 'Categoria'),
    salesChannel: column('text', 'Channel', 'Canal'),
    bag: column('number', 'Items', 'Itens'),
    deliveryFee: column('number', 'Delivery fee', 'Taxa de entrega'),
    serviceFee: column('number', 'Service fee', 'Taxa de serviço'),
    saleBalance: column('number', 'Net', 'Líquido'),
  },
  settlements: {
    status,
    type,
    product: column('text', 'Product', 'Produto'),
    transactionId: column('text', 'Transaction', 'Transação'),
    ...PERIOD,
    consolidatedMerchants: column('text', 'Also covers', 'Abrange também'),
    amount: column('number', 'Amount', 'Valor'),
  },
  anticipations: {
    status,
    type,
    originalPaymentDate: column('date', 'Original date', 'Data original'),
    ...PERIOD,
    originalPaymentAmount: column('number', 'Original amount', 'Valor original'),
    feePercentage: column('number', 'Fee (%)', 'Taxa (%)'),
    feeAmount: column('number', 'Fee', 'Taxa'),
    anticipatedPaymentAmount: column('number', 'Amount paid', 'Valor antecipado'),
  },
};

export const feedFilters = rangeSchema.safeExtend(
  fields({ shop: textField(128).optional() }).shape,
);

function cellOf(entry: Entry, name: string): string | null {
  const cents = entry.cents[name];
  if (cents !== undefined) return cents === null ? null : reaisText(cents);
  const value = entry[name];
  return (Array.isArray(value) ? value.join(' ') : scalarText(value)) || null;
}

export function feedReport(feed: Feed): Report<Settings, z.infer<typeof feedFilters>> {
  const own = { date, ...COLUMNS[feed] };
  return {
    name: feed,
    label: FEED_WORDS[feed],
    columns: { ...COMMON, ...own },
    filters: feedFilters,
    timeZone: ({ timeZone }) => timeZone,
    async *rows({ stored }, { from = '0000', to = '9999-99', shop }) {
      const names = await shopNames(stored);
      // iFood may report a consolidated payout to each shop that it covers, and it is paid only once.
      const consolidated = new Set<string>();
      for (const shopId of shop ? [shop] : names.keys()) {
        for await (const page of stored.pages<Entry>(FEEDS[feed].kind, { account: shopId })) {
          for (const { key, version, data } of page) {
            // A row with no date is in every export rather than in none.
            const isOutside = data.date !== null && (data.date < from || data.date > to);
            if (isOutside || consolidated.has(key)) continue;
            if (feed === 'settlements' && data.consolidatedMerchants) consolidated.add(key);
            const cells = Object.keys(own).map((name) => [name, cellOf(data, name)] as const);
            const shopName = names.get(shopId);
            yield { shopId, shopName, key, version, ...Object.fromEntries(cells) };
          }
        }
      }
    },
  };
}

export const feedReports = FEED_NAMES.map(feedReport);
