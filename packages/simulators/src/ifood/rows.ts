import { billOf, payDayOf, sundayBefore } from './books.js';
import { shiftDate } from './dates.js';
import type { Options } from './options.js';
import type { IfoodEntry, IfoodShop } from './entries.js';

const DUMMY_TAX_ID = 'dummy-cnpj-55502';
const ACCOUNT_DETAILS = { accountNumber: 'dummy-account-55501', documentNumber: DUMMY_TAX_ID };

const reais = (cents: number): number => cents / 100;

export function saleRow(shop: IfoodShop, sale: IfoodEntry, options: Options): object {
  const money = (cents: number): string | number =>
    options.salesMoneyAsText ? reais(cents).toFixed(2) : reais(cents);
  const number = Number(sale.id.slice(-4)) || 0;
  // The evening's sales have the next day's date in UTC.
  const time = ['00:10', '12:30', '21:30', '23:50'][number % 4] as string;
  const bill = billOf(sale);
  return {
    id: sale.id,
    shortId: sale.id.slice(-4),
    createdAt: new Date(`${sale.date}T${time}${shop.utcOffset}`).toISOString(),
    type: 'ORDER',
    category: 'FOOD',
    salesChannel: 'IFOOD',
    currentStatus: sale.status,
    merchant: {
      id: shop.id,
      shortId: Number(shop.id.slice(0, 8)),
      timezone: shop.timeZone,
      documents: [{ type: 'CNPJ', value: DUMMY_TAX_ID }],
    },
    saleGrossValue: {
      bag: money(bill.bag),
      deliveryFee: money(bill.delivery),
      serviceFee: money(bill.service),
    },
    billingSummary: {
      saleBalance: money(sale.cents),
      billingEntries: bill.entries.map(([name, cents]) => ({ name, value: money(cents) })),
    },
    ...sale.overrides,
  };
}

export function settlementRow({ id, date, cents, status, overrides }: IfoodEntry): object {
  return {
    id,
    type: cents < 0 ? 'BOLETO' : 'REPASSE',
    product: 'IFOOD',
    amount: reais(cents),
    status,
    transactionId: `T${id.slice(0, 8)}${id.slice(-4)}`,
    paymentDate: date,
    accountDetails: cents < 0 ? {} : ACCOUNT_DETAILS,
    ...overrides,
  };
}

export function anticipationRow({ date, cents, status, overrides }: IfoodEntry): object {
  const fee = Math.round((cents * 149) / 9851);
  return {
    type: 'REPASSE_ANTECIPADO_DIARIO',
    originalPaymentAmount: reais(cents + fee),
    feePercentage: 1.49,
    feeAmount: reais(fee),
    anticipatedPaymentAmount: reais(cents),
    status,
    originalPaymentDate: shiftDate(date, 28),
    anticipatedPaymentDate: date,
    accountDetails: ACCOUNT_DETAILS,
    ...overrides,
  };
}

export function eventRow(
  shop: IfoodShop,
  { id, date, cents, status, overrides }: IfoodEntry,
): object {
  const sunday = sundayBefore(date);
  return {
    name: status,
    ...(id && { trigger: 'SALE_CONCLUDED', reference: { type: 'ORDER', id } }),
    // The next day in UTC.
    dateTime: new Date(`${date}T23:55-03:00`).toISOString(),
    competence: date.slice(0, 7),
    period: { beginDate: shiftDate(sunday, 1), endDate: shiftDate(sunday, 7) },
    hasTransferImpact: true,
    amount: { value: reais(cents).toFixed(2) },
    settlement: { expectedDate: payDayOf(date) },
    receiver: { businessId: shop.id, businessDocument: DUMMY_TAX_ID },
    ...overrides,
  };
}

/** From Monday to Sunday, in the week before the payment's. */
export function calculationPeriod({ date }: IfoodEntry): {
  startDateCalculation: string;
  endDateCalculation: string;
} {
  const sunday = sundayBefore(date);
  return { startDateCalculation: shiftDate(sunday, -6), endDateCalculation: sunday };
}
