import {
  canonicalJson,
  isObject,
  message,
  naturalId,
  scalarText,
  type NewRecord,
} from '@catraca/connector-kit';
import { asZone, localDate } from './dates.js';
import { centsOf, UnusableRow } from './money.js';

export type Row = Record<string, unknown>;

/** iFood's row as it came, with its date in the shop's calendar and its amounts in cents. */
export type Entry = Row & { date: string | null; cents: Record<string, number | null> };

const NO_AMOUNT = message('ifood_no_amount', 'It has no amount');

const objectAt = (row: unknown, name: string): Row =>
  isObject(row) && isObject(row[name]) ? row[name] : {};

export const zoneOfSale = (sale: unknown): string | undefined =>
  asZone(objectAt(sale, 'merchant').timezone);

const dateOf = (value: unknown): string | null =>
  /^\d{4}-\d\d-\d\d/.exec(scalarText(value) ?? '')?.[0] ?? null;

function idOf(row: Row): string {
  const id = scalarText(row.id);
  if (!id) throw new UnusableRow(message('ifood_no_id', 'It has no id'));
  return id;
}

/** The summary is published, so it has nothing of the bank and tax ids that rows hold. */
function record(kind: string, key: string, data: Entry, status: unknown): NewRecord {
  const summary = { status: scalarText(status)?.slice(0, 64), date: data.date, cents: data.cents };
  return { kind, key, data, summary };
}

export function saleRecord(sale: Row, shopZone: string): NewRecord {
  const date = localDate(scalarText(sale.createdAt) ?? '', zoneOfSale(sale) ?? shopZone);
  const cents = {
    ...centsOf(objectAt(sale, 'saleGrossValue'), 'bag', 'deliveryFee', 'serviceFee'),
    ...centsOf(objectAt(sale, 'billingSummary'), 'saleBalance'),
  };
  return record('sale', idOf(sale), { ...sale, date, cents }, sale.currentStatus);
}

export function settlementRecord(item: Row): NewRecord {
  const cents = centsOf(item, 'amount');
  if (cents.amount === null) throw new UnusableRow(NO_AMOUNT);
  const data = { ...item, date: dateOf(item.paymentDate), cents };
  return record('settlement', idOf(item), data, item.status);
}

/** Its key still lacks the number that `numberTwins` gives it. */
export function anticipationRecord(item: Row): NewRecord {
  const date = dateOf(item.anticipatedPaymentDate);
  const cents = centsOf(item, 'originalPaymentAmount', 'feeAmount', 'anticipatedPaymentAmount');
  if (Object.values(cents).every((it) => it === null)) throw new UnusableRow(NO_AMOUNT);
  const period = [item.startDateCalculation, item.endDateCalculation].map(dateOf);
  const key = [date, dateOf(item.originalPaymentDate), scalarText(item.type), ...period].join(':');
  return record('anticipation', key, { ...item, date, cents }, item.status);
}

/**
 * Anticipations have no id, and two may agree in every field. Those that share a key are numbered
 * in the order of their content, so the order of a reply changes nothing. `counts` is carried from
 * page to page.
 */
export function numberTwins(records: NewRecord[], counts: Record<string, number>): NewRecord[] {
  return records
    .map((it) => ({ it, order: canonicalJson([(it.data as Entry).cents, it.summary?.status]) }))
    .sort((a, b) => Number(a.order > b.order) - Number(a.order < b.order))
    .map(({ it }) => {
      const number = (counts[it.key] = (counts[it.key] ?? 0) + 1);
      return { ...it, key: `${it.key}:${number}` };
    });
}

export const contentOf = ({ data }: NewRecord): string => naturalId(canonicalJson(data));

/**
 * Leaves out the anticipations that an earlier page had too. With no id, such a row may be a second,
 * equal payment, so it is `doubtful` unless it is among the `surplus` rows beyond the page's size.
 * A later job can add a row that was left out, but could never delete one that was counted twice.
 */
export function withoutRepeats(
  records: NewRecord[],
  earlier: string[],
  surplus: number,
): { fresh: NewRecord[]; doubtful: NewRecord[] } {
  const unmatched = [...earlier];
  const fresh: NewRecord[] = [];
  const repeats: NewRecord[] = [];
  for (const record of records) {
    const match = unmatched.indexOf(contentOf(record));
    if (match >= 0) unmatched.splice(match, 1);
    (match >= 0 ? repeats : fresh).push(record);
  }
  return { fresh, doubtful: repeats.slice(Math.max(0, surplus)) };
}
