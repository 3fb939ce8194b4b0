import {
  column,
  scalarText,
  type ListedRecord,
  type Report,
  type ReportColumn,
  type ReportRow,
  type ScanQuery,
  type Stored,
} from '@catraca/connector-kit';
import { CATEGORIES, CHANNELS, ENTRY_NAMES, STATUSES, TRIGGERS, TYPES } from '../codes.js';
import { FEEDS, type Feed } from '../feeds.js';
import { SHOP_ID, SHOP_NAME, shopNames } from '../links/shops.js';
import { reaisText } from '../money.js';
import { objectAt, saleOfEvent, type Entry } from '../records.js';
import type { Settings } from '../settings.js';
import { shopAndPeriod, type ShopAndPeriod } from './filters.js';
import { coded } from './wording.js';

export const KEY = column('text', 'Key', 'Chave');
export const DATE = column('date', 'Date', 'Data');
const status = coded('Status', 'Situação', STATUSES);
const type = coded('Type', 'Tipo', TYPES);
const PERIOD = {
  startDateCalculation: column('date', 'Period from', 'Apuração de'),
  endDateCalculation: column('date', 'Period to', 'Apuração até'),
};

/** Chosen one by one, which keeps bank and tax ids out. */
export const COLUMNS = {
  sales: {
    shortId: column('text', 'Order', 'Pedido'),
    createdAt: column('time', 'Placed at', 'Feito em'),
    currentStatus: status,
    type,
    category: coded('Category', 'Categoria', CATEGORIES),
    salesChannel: coded('Channel', 'Canal', CHANNELS),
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
  events: {
    name: coded('Entry', 'Lançamento', ENTRY_NAMES),
    trigger: coded('Caused by', 'Origem', TRIGGERS),
    hasTransferImpact: column('boolean', 'Bears on the payout', 'Afeta o repasse'),
    beginDate: PERIOD.startDateCalculation,
    expectedDate: column('date', 'Payout expected', 'Repasse previsto'),
    sale: column('text', 'Order id', 'Id do pedido'),
    amount: column('number', 'Amount', 'Valor'),
  },
};

/** The fields that are not at the top of a row. */
const NESTED: Record<string, (entry: Entry) => unknown> = {
  beginDate: (event) => objectAt(event, 'period').beginDate,
  expectedDate: (event) => objectAt(event, 'settlement').expectedDate,
  sale: saleOfEvent,
};

function cellOf(entry: Entry, name: string): string | boolean | null {
  const cents = entry.cents[name];
  if (cents !== undefined) return cents === null ? null : reaisText(cents);
  const value = NESTED[name]?.(entry) ?? entry[name];
  if (typeof value === 'boolean') return value;
  return (Array.isArray(value) ? value.join(' ') : scalarText(value)) || null;
}

export const cellsOf = (entry: Entry, columns: Record<string, ReportColumn>): ReportRow =>
  Object.fromEntries(Object.keys(columns).map((name) => [name, cellOf(entry, name)]));

/** A feed's records, by each query in turn. A row with no date is in every period rather than in none. */
export async function* recordsOf(
  stored: Stored,
  feed: Feed,
  queries: ScanQuery[],
): AsyncGenerator<ListedRecord<Entry>> {
  // iFood may report a consolidated payout to each shop that it covers, and it is paid only once.
  const consolidated = new Set<string>();
  for (const query of queries) {
    for await (const page of stored.scan<Entry>(FEEDS[feed].kind, query)) {
      for (const record of page) {
        if (consolidated.has(record.key)) continue;
        if (feed === 'settlements' && record.data.consolidatedMerchants)
          consolidated.add(record.key);
        yield record;
      }
    }
  }
}

/** For programs: `shop` is an id, and there is no column of notices. */
export function feedExport(feed: Feed): Report<Settings, ShopAndPeriod> {
  const own = { date: DATE, ...COLUMNS[feed] };
  const version = column('number', 'Version', 'Versão');
  return {
    name: feed,
    columns: { shopId: SHOP_ID, shopName: SHOP_NAME, key: KEY, version, ...own },
    filters: shopAndPeriod,
    timeZone: ({ timeZone }) => timeZone,
    async *rows(context, { from, to, shop }) {
      const names = await shopNames(context.stored);
      const queries = (shop ? [shop] : [...names.keys()]).map((account) => ({ account, from, to }));
      for await (const { account, key, version, data } of recordsOf(
        context.stored,
        feed,
        queries,
      )) {
        yield {
          shopId: account,
          shopName: names.get(account),
          key,
          version,
          ...cellsOf(data, own),
        };
      }
    },
  };
}
