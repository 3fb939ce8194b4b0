import { shiftDate } from './dates.js';
import type { IfoodEntry, IfoodShop } from './entries.js';

const DELIVERY_CENTS = 799;
const SERVICE_CENTS = 99;

/** In cents. Charges are positive here. */
export interface Bill {
  bag: number;
  delivery: number;
  service: number;
  commission: number;
  paymentFee: number;
  /** What is credited and debited to the shop, by iFood's name. It comes to the sale's `cents`. */
  entries: [name: string, cents: number][];
}

/** Worked back from what the shop gets. */
export function billOf({ cents, extras = {} }: IfoodEntry): Bill {
  const [commission, paymentFee] = [Math.floor(cents / 8), Math.floor(cents / 30)];
  const extra = Object.values(extras).reduce((sum, it) => sum + it, 0);
  const bag = cents - extra + commission + paymentFee;
  return {
    ...{ bag, delivery: DELIVERY_CENTS, service: SERVICE_CENTS, commission, paymentFee },
    entries: [
      ['ORDER_PAYMENT', bag + DELIVERY_CENTS + SERVICE_CENTS],
      ['ORDER_COMMISSION', -commission],
      ['PAYMENT_TRANSACTION_FEE', -paymentFee],
      ['SERVICE_FEE', -SERVICE_CENTS],
      ['DELIVERY_FEE_IFOOD', -DELIVERY_CENTS],
      ...Object.entries(extras),
    ],
  };
}

export const sundayBefore = (date: string): string =>
  shiftDate(date, -(new Date(date).getUTCDay() || 7));

/** A week, from Monday to Sunday, is paid on the Wednesday after it. */
export const payDayOf = (date: string): string => shiftDate(sundayBefore(date), 10);

export type IfoodTotals = Record<
  'orders' | 'gross' | 'commission' | 'fees' | 'net' | 'paid' | 'toBePaid' | 'anticipated',
  number
>;

/** What iFood would tell the shop about a period, in cents. Payouts go by the day of their payment. */
export function totalsOf(shop: IfoodShop, { from, to }: { from: string; to: string }): IfoodTotals {
  const inPeriod = (all: IfoodEntry[], status?: string): IfoodEntry[] =>
    all.filter((it) => it.date >= from && it.date <= to && it.status === (status ?? it.status));
  const sum = (all: IfoodEntry[], centsOf = (it: IfoodEntry) => it.cents): number =>
    all.reduce((total, it) => total + centsOf(it), 0);
  const billed = (all: IfoodEntry[], centsOf: (bill: Bill) => number): number =>
    sum(all, (it) => centsOf(billOf(it)));
  const [sales, sold] = [inPeriod(shop.sales), inPeriod(shop.sales, 'CONCLUDED')];
  return {
    orders: sold.length,
    gross: billed(sold, (it) => it.bag + it.delivery + it.service),
    commission: billed(sales, (it) => -it.commission),
    fees: billed(sales, (it) => -(it.paymentFee + it.service + it.delivery)),
    net: sum(sales),
    paid: sum(inPeriod(shop.settlements, 'SUCCEED')),
    toBePaid: sum(inPeriod(shop.settlements, 'PENDING')),
    anticipated: sum(inPeriod(shop.anticipations, 'SUCCEED')),
  };
}
