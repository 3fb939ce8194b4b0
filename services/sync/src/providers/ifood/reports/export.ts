import {
  dateCell,
  NumberCell,
  parseExactJson,
  scalarText,
  type Cell,
} from '@catraca/connector-kit';
import type { Database } from '@catraca/platform';
import { pagesOf, recordsWhere } from '../../../records/read-records.js';
import { setIdOf } from '../../../records/record.entities.js';
import type { Merchant } from '../api.js';
import { FEEDS, type Feed } from '../feeds.js';
import { reaisText } from '../money.js';
import type { Entry } from '../records.js';
import type { ExportQuery } from './report.schemas.js';

const PERIOD = ['startDateCalculation', 'endDateCalculation'];

/** Chosen one by one, which keeps bank and tax ids out. */
const COLUMNS: Record<Feed, string[]> = {
  sales: [
    ...['shortId', 'createdAt', 'currentStatus', 'type', 'category', 'salesChannel'],
    ...['bag', 'deliveryFee', 'serviceFee', 'saleBalance'],
  ],
  settlements: [
    ...['status', 'type', 'product', 'transactionId', ...PERIOD],
    ...['consolidatedMerchants', 'amount'],
  ],
  anticipations: [
    ...['status', 'type', 'originalPaymentDate', ...PERIOD],
    ...['originalPaymentAmount', 'feePercentage', 'feeAmount', 'anticipatedPaymentAmount'],
  ],
};

const DATES = ['date', 'createdAt', 'originalPaymentDate', ...PERIOD];

function cellOf(entry: Entry, column: string, timeZone: string): Cell {
  const cents = entry.cents[column];
  if (cents !== undefined) return cents === null ? null : new NumberCell(reaisText(cents));
  const value = entry[column];
  const text = Array.isArray(value) ? value.join(' ') : scalarText(value);
  if (DATES.includes(column)) return dateCell(text, timeZone);
  return column === 'feePercentage' && text && /^\d+(\.\d+)?$/.test(text)
    ? new NumberCell(text)
    : text;
}

function isWithin({ date }: Entry, { from, to }: ExportQuery): boolean {
  // A row with no date is in every export rather than in none.
  return date === null || (date >= (from ?? date) && date <= (to ?? date));
}

export async function* exportRows(
  database: Database,
  { connectionId, shops, timeZone }: { connectionId: string; shops: Merchant[]; timeZone: string },
  feed: Feed,
  query: ExportQuery,
): AsyncGenerator<Cell[]> {
  const columns = ['date', ...COLUMNS[feed]];
  yield ['shopId', 'shopName', 'key', 'version', ...columns];

  // iFood may report a consolidated payout to each shop that it covers, and it is paid only once.
  const consolidated = new Set<string>();
  for (const { id, name } of shops) {
    const source = recordsWhere('setId', setIdOf(connectionId, id, FEEDS[feed].kind));
    for await (const rows of pagesOf(database, source)) {
      for (const { key, version, json } of rows) {
        const entry = parseExactJson(json) as Entry;
        if (!isWithin(entry, query) || consolidated.has(key)) continue;
        if (feed === 'settlements' && entry.consolidatedMerchants) consolidated.add(key);
        yield [id, name, key, version, ...columns.map((it) => cellOf(entry, it, timeZone))];
      }
    }
  }
}
