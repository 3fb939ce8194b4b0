import { TestConnection, TestReply } from '@catraca/connector-kit/testing';
import connector from '../src/index.js';

/** From a Monday to a Sunday. */
export const MARCH = { from: '2025-03-03', to: '2025-04-06' };

export const sale = (id, date, net, fields = {}) => ({
  ...{ id, createdAt: `${date}T15:00:00Z`, currentStatus: 'CONCLUDED' },
  saleGrossValue: { bag: net },
  billingSummary: { saleBalance: net },
  ...fields,
});

export const event = (id, date, value, fields = {}) => ({
  ...{ name: 'ORDER_PAYMENT', dateTime: `${date}T15:00:00Z`, hasTransferImpact: true },
  ...{ reference: id && { type: 'ORDER', id }, amount: { value: String(value) } },
  ...fields,
});

export const payout = (id, startDateCalculation, paymentDate, amount, status = 'SUCCEED') => ({
  ...{ id, startDateCalculation, paymentDate, amount, status },
});

export const anticipation = (anticipatedPaymentDate, amount, fields = {}) => ({
  ...{ anticipatedPaymentDate, originalPaymentDate: '2025-04-30', status: 'SUCCEED' },
  ...{ originalPaymentAmount: amount, anticipatedPaymentAmount: amount, ...fields },
});

const dateOf = (row) =>
  (row.createdAt ?? row.dateTime ?? row.paymentDate ?? row.anticipatedPaymentDate).slice(0, 10);

/** `shops` has each one's rows by feed, which a test may change. `fault` may answer in their place. */
export function fakeIfood(shops) {
  function provider({ url }) {
    const { pathname, searchParams } = new URL(url);
    if (pathname.endsWith('/token')) return { accessToken: 'dummy' };
    const [id, endpoint] = pathname.split('/').slice(-2);
    const feed = endpoint.replace('financial-', '');
    const [from, to] = searchParams.values();
    const shop = shops[id];
    const status = shop.fault?.(feed, from);
    if (status) return new TestReply(status);
    const rows = (shop[feed] ?? []).filter((it) => dateOf(it) >= from && dateOf(it) <= to);
    if (feed === 'sales') return { sales: rows, pageCount: 1 };
    if (feed !== 'events') return { settlements: rows, consolidatedMerchants: shop.paidWith };
    const [page, size] = [Number(searchParams.get('page')), shop.size ?? +searchParams.get('size')];
    const slide = page > 1 && shop.slides?.(size) ? 1 : 0;
    const financialEvents = rows.slice((page - 1) * size - slide, page * size - slide);
    return { size, financialEvents, hasNextPage: page * size - slide < rows.length };
  }
  return new TestConnection(connector, {
    settings: { baseUrl: 'http://127.0.0.1' },
    secrets: { clientId: 'dummy', clientSecret: 'dummy' },
    accounts: Object.keys(shops).map((id) => ({ id, name: `Praça ${id}` })),
    provider,
  });
}
