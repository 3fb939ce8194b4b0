import { join } from 'node:path';
import { provider } from '../support/provider.js';

export const LEDGER = join(import.meta.dirname, 'ledger.mjs');

const payment = (id, day, cents, more = {}) => ({
  id,
  day,
  cents,
  payer: 'Li',
  state: 'paid',
  ...more,
});

/** Stored in no useful order. */
export const books = () => ({
  north: [
    payment('n3', '2026-03-02', 300, { payer: 'João Açaí 12.345/0001-90' }),
    payment('n1', '2026-01-31T23:30:00-03:00', 100),
    payment('n4', '2026-03-20', 400, { state: 'late', isDisputed: true }),
    payment('n2', '2026-02-01', 200),
  ],
  south: [payment('s1', '2026-01-05', 10), payment('s0', null, 5, { state: 'late' })],
});

/** A `ledger` connection that has stored `shops`, which its next job reads again. */
export async function ledgerOf(api, shops = books()) {
  const source = await provider(({ account }) => shops[account]);
  const accounts = Object.keys(shops).map((id) => ({ id }));
  const name = await api.connect({
    connector: 'ledger',
    settings: { baseUrl: source.url },
    accounts,
  });
  expect((await api.runJob(name)).status).toBe('completed');
  return { name, shops, reports: `/connections/${name}/reports` };
}
