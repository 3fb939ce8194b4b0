import { isObject, scalarText, type DayTotal } from '@catraca/connector-kit';
import { COMMISSION, FEES, isCancelled } from './codes.js';
import { centsOrNull } from './money.js';
import { objectAt, type Entry } from './records.js';

/** Cents or counts by name. A name may have several parts, such as `entry SERVICE_FEE`. */
export type Sums = Record<string, number>;

const LONGEST_NAME = 100;

export function addTo(sums: Sums, more: Sums): Sums {
  for (const name in more) sums[name] = (sums[name] ?? 0) + (more[name] ?? 0);
  return sums;
}

export const sumOf = (days: DayTotal[]): Sums =>
  days.reduce<Sums>((sums, { amounts }) => addTo(sums, amounts), {});

/** The sums whose names have this first part, by the rest of the name. */
export function sumsUnder(first: string, sums: Sums): [rest: string, sum: number][] {
  const named = Object.entries(sums).filter(([name]) => name.startsWith(`${first} `));
  return named.map(([name, sum]) => [name.slice(first.length + 1), sum]);
}

export const nameOfEntry = (name: unknown): string =>
  scalarText(name)?.slice(0, LONGEST_NAME).toWellFormed() || '?';

/**
 * A sale's share of the totals. Gross is what the customer was charged before promotions, and iFood
 * sends its service fee with either sign. `unreadable` counts the sale if it lacks an amount.
 */
export function amountsOfSale(sale: Entry): Sums {
  const { bag = null, deliveryFee, serviceFee, saleBalance = null } = sale.cents;
  const charged = (bag ?? 0) + (deliveryFee ?? 0) + Math.abs(serviceFee ?? 0);
  const isSold = !isCancelled(sale.currentStatus);
  const sums: Sums = isSold ? { orders: 1, gross: charged } : { cancelled: charged };
  sums.net = saleBalance ?? 0;
  if (isSold && (bag === null || saleBalance === null)) sums.unreadable = 1;

  for (const entry of [objectAt(sale, 'billingSummary').billingEntries ?? []].flat()) {
    const { name, value } = isObject(entry) ? entry : { name: null, value: null };
    const cents = centsOrNull(value);
    if (cents === null) sums.unreadable = 1;
    addTo(sums, { [`entry ${nameOfEntry(name)}`]: cents ?? 0 });
  }
  return sums;
}

/** Gross, commission, fees and the rest add up to the net. iFood's charges are negative. */
export function breakdownOf(
  sums: Sums,
): Record<'gross' | 'commission' | 'fees' | 'other' | 'net', number> {
  const { gross = 0, net = 0, [`entry ${COMMISSION}`]: commission = 0 } = sums;
  const fees = FEES.reduce((sum, name) => sum + (sums[`entry ${name}`] ?? 0), 0);
  return { gross, commission, fees, other: net - gross - commission - fees, net };
}
