import {
  canonicalJson,
  isObject,
  message,
  naturalId,
  scalarText,
  type NewRecord,
} from '@catraca/connector-kit';
import { asZone, BRAZIL, dateOf, localDate } from './dates.js';
import { centsOf, UnusableRow } from './money.js';

export type Row = Record<string, unknown>;

/** iFood's row as it came, with its date in the shop's calendar and its amounts in cents. */
export type Entry = Row & { date: string | null; cents: Record<string, number | null> };

const NO_AMOUNT = message('ifood_no_amount', 'It has no amount');

export const objectAt = (row: unknown, name: string): Row =>
  isObject(row) && isObject(row[name]) ? row[name] : {};

export const zoneOfSale = (sale: unknown): string | undefined =>
  asZone(objectAt(sale, 'merchant').timezone);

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

/** The id of the sale that an event is about, if it is about one. */
export function saleOfEvent(event: Row): string | undefined {
  const { type = 'ORDER', id } = objectAt(event, 'reference');
  return type === 'ORDER' ? scalarText(id) : undefined;
}

/** What an event is, apart from its time and amount. */
export function natureOfEvent(event: Row): string {
  const { id, name, trigger, description } = event;
  return canonicalJson([id, name, trigger, description, objectAt(event, 'reference').id]);
}

/**
 * Its key still lacks the number that `numberTwins` gives it. It is dated in Brasília, since an event
 * names no zone, and the shop's may not be known yet.
 */
export function eventRecord(event: Row): NewRecord {
  const { value: amount } = centsOf(objectAt(event, 'amount'), 'value');
  if (amount === null) throw new UnusableRow(NO_AMOUNT);
  const time = scalarText(event.dateTime) ?? '';
  const date =
    (time.includes('T') ? localDate(time, BRAZIL) : dateOf(time)) ??
    dateOf(objectAt(event, 'period').beginDate);
  const key = naturalId(natureOfEvent(event), time, String(amount)).slice(0, 16);
  return record('event', key, { ...event, date, cents: { amount } }, event.name);
}
