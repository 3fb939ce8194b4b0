import { anticipation, event, fakeIfood, MARCH, payout, sale } from './fake-ifood.js';

const WEEK = { from: '2025-03-03', to: '2025-03-09' };

async function read(shops, input = MARCH) {
  const connection = fakeIfood(shops);
  await connection.run(input);
  return connection;
}

describe('totals', () => {
  test('add up from gross to net, and name what they do not know or count', async () => {
    const entries = { ORDER_COMMISSION: -6.78, SERVICE_FEE: '-1.80', NEW_BONUS: 1234.5 };
    const billingEntries = Object.entries(entries).map(([name, value]) => ({ name, value }));
    const connection = await read({
      a: {
        sales: [
          sale('1', '2025-03-04', 0, {
            saleGrossValue: { bag: 89.9, deliveryFee: 13.9, serviceFee: -1.8 },
            billingSummary: { saleBalance: 1324.57, billingEntries },
          }),
          sale('2', '2025-03-04', 0, { currentStatus: 'CANCELLED', saleGrossValue: { bag: 30 } }),
        ],
        settlements: ['SUCCEED', 'PENDING', 'NEW', 'FAILED'].map((status, n) =>
          payout(status, '2025-02-24', '2025-03-05', 10 ** n, status),
        ),
      },
    });
    const [row] = await connection.report('totals', WEEK);
    expect(row).toMatchObject({
      ...{ shopName: 'Praça a', ...WEEK, reading: 'complete', orders: 1, cancelled: '30.00' },
      ...{ gross: '105.60', commission: '-6.78', fees: '-1.80', other: '1227.55', net: '1324.57' },
      ...{ paid: '1.00', toBePaid: '110.00' },
    });
    expect(row.notice.pt).toMatch(/NEW_BONUS \(R\$ 1\.234,50\).*R\$ 1\.000,00 falharam/);
    expect(await connection.report('entries')).toContainEqual(
      expect.objectContaining({ name: 'NEW_BONUS', inSales: '1234.50' }),
    );
  });

  test('say which days of which shop were not read, until they are', async () => {
    const failing = { fault: (feed, from) => feed === 'sales' && from === WEEK.from && 400 };
    const connection = await read({ a: {}, b: failing });
    const period = { ...MARCH, by: 'period' };
    expect(await connection.report('totals', period)).toMatchObject([
      { reading: 'complete', net: '0.00' },
      { reading: 'incomplete', notice: { pt: 'Falta ler: vendas (03/03/2025 a 09/03/2025).' } },
    ]);
    const [chain] = await connection.report('chain-totals', period);
    expect(chain.notice.pt).toBe('1 loja não foi lida por inteiro: Praça b.');

    failing.fault = undefined;
    connection.calls.length = 0;
    await connection.action('read-period', chain.$links.at(-1).input);
    const asked = connection.calls.map(({ url }) => new URL(url).pathname);
    expect(asked.filter((it) => it.includes('/financial/'))).toEqual([
      expect.stringMatching(/\/b\/sales$/),
    ]);
    expect(await connection.report('chain-totals', period)).toMatchObject([
      { reading: 'complete' },
    ]);
    expect(await connection.report('totals', { shop: 'PRACA B' })).toMatchObject([
      { from: '2025-03-01', reading: 'incomplete', shopId: 'b' },
      { from: '2025-04-01', reading: 'incomplete', shopId: 'b' },
    ]);
  });
});

describe('a week', () => {
  const sold = (id = '1') => ({
    sales: [sale(id, '2025-03-04', 10)],
    events: [
      event(id, '2025-03-04', 10, { settlement: { expectedDate: '2025-03-12' } }),
      event(id, '2025-03-04', -3, { name: 'STORE_SUBSIDY', hasTransferImpact: false }),
    ],
  });
  const paid = (amount, status?) => payout('p', WEEK.from, '2025-03-12', amount, status);
  const early = anticipation('2025-03-05', 4, { startDateCalculation: WEEK.from });
  const weekOf = async (shops, input?) => (await read(shops, input)).report('reconciliation', WEEK);

  test.each([
    ['matches', '0.00', { settlements: [paid(10)] }],
    ['differs', '-0.01', { settlements: [paid(9.99)] }],
    ['no_payout', '-10.00', { settlements: [paid(10, 'FAILED')] }],
    ['anticipated', '-4.00', { settlements: [paid(6)], anticipations: [early] }],
    ['unplaced', undefined, { settlements: [payout('p', undefined, '2025-03-12', 10)] }],
    ['unread', undefined, { fault: (feed) => feed === 'settlements' && 400 }],
  ])('is %s, by %s', async (state, difference, shop) => {
    const [week] = await weekOf({ a: { ...sold(), ...shop } });
    expect([week.state, week.difference, week.events]).toEqual([state, difference, '10.00']);
  });

  test('is not said to lack a payout whose day was never read', async () =>
    expect(await weekOf({ a: sold() }, WEEK)).toMatchObject([{ state: 'unread' }]));

  test('is compared as one for shops that are paid together, and the payout counts once', async () => {
    const together = { settlements: [paid(20)], paidWith: ['a', 'b'] };
    const connection = await read({
      a: { ...sold(), ...together },
      b: { ...sold('2'), ...together },
    });
    expect(await connection.report('reconciliation', WEEK)).toMatchObject([
      { state: 'matches', payout: '20.00' },
      { state: 'matches', payout: '0.00' },
    ]);
    expect(await connection.report('reconciliation', { shop: 'b', ...WEEK })).toMatchObject([
      { state: 'matches', payout: '20.00' },
    ]);
    expect(await connection.report('chain-totals', { by: 'period' })).toMatchObject([
      { paid: '20.00' },
    ]);
  });

  test('names a sale with no event only once events are read, and until one comes', async () => {
    const shop = sold();
    shop.sales.push(sale('lone', '2025-03-05', 5));
    shop.sales.push(sale('off', '2025-03-05', 0, { currentStatus: 'CANCELLED' }));
    const connection = await read({ a: shop }, { feeds: ['sales'], ...MARCH });
    expect(await connection.report('unmatched')).toEqual([]);
    expect(await connection.report('reconciliation', WEEK)).toMatchObject([
      { state: 'unread', salesWithoutEvent: null },
    ]);

    await connection.run({ feeds: ['events'], ...MARCH });
    expect(await connection.report('unmatched')).toMatchObject([{ key: 'lone', net: '5.00' }]);
    shop.events.push(event('lone', '2025-04-20', 5));
    await connection.run({ feeds: ['events'], from: '2025-04-20', to: '2025-04-20' });
    expect(await connection.report('unmatched')).toEqual([]);
  });
});
