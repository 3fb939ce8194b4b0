import { isCluster } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { follow } from '../support/messages.js';
import { ALL_FEEDS, connectIfood, FEEDS, named, simulatedTotals, storedTotals } from './support.js';

const API_VARIANTS = [
  { emptyStatus: 404, sendsRetryAfter: false, obeysSize: true },
  { emptyStatus: 204, wrapsReplies: true, salesMoneyAsText: true, repeatsRows: true },
  { emptyStatus: 200, groupsPayouts: false, overstatesTotal: true, countsEachEndpoint: true },
  {
    ...{ pagesAnticipations: true, countsAnticipationPages: false, repeatsRows: true },
    ...{ pageSize: 1, salesPerWeek: 2, salesWindowDays: 90 },
  },
];

const cellsOf = (text) =>
  text
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));

export function finance(catraca) {
  const { api } = catraca;

  test.concurrent.each(API_VARIANTS)(
    'totals are exact, and a second job changes nothing, with %j',
    async (variant) => {
      const options = { shops: 4, emptyShopEvery: 3, days: 33, salesPerWeek: 10, pageSize: 6 };
      const { ifood, name, records } = await connectIfood(
        api,
        { ...options, ...variant },
        { settings: { homologation: Boolean(variant.overstatesTotal) } },
      );
      const first = await api.runJob(name, ifood.range);
      expect(first).toMatchObject({ status: 'completed', records: { updated: 0 } });
      expect(first.counts.shortWindows > 0).toBe(Boolean(variant.overstatesTotal));
      expect(storedTotals(await records())).toEqual(simulatedTotals(ifood.shops));

      // Recent days fall into other windows, and the rows now come in another order.
      for (const shop of ifood.shops) for (const feed of ALL_FEEDS) shop[feed].reverse();
      expect(await api.runJob(name, { days: 36 })).toMatchObject({
        status: 'completed',
        records: { created: 0, updated: 0, unchanged: first.records.created },
      });
    },
  );

  test.concurrent(
    "fewer sales than iFood's total fail the task, except in homologation",
    async () => {
      const { ifood, name } = await connectIfood(api, { shops: 1, days: 3, overstatesTotal: true });
      const job = await api.runJob(name, { feeds: ['sales'], ...ifood.range });
      expect(job).toMatchObject({
        status: 'completed_with_failures',
        records: { created: ifood.shops[0].sales.length },
        failures: [{ cause: expect.stringMatching(/counts \d+ sales and sent \d+/) }],
      });
    },
  );

  test.concurrent('a later cancellation updates its sale and emits one event', async () => {
    const { ifood, name, records } = await connectIfood(api, { shops: 2, days: 10 });
    const input = { feeds: ['sales'] };
    await api.runJob(name, input);
    const sale = Object.assign(ifood.shops[1].sales[3], { status: 'CANCELLED', cents: -350 });
    expect((await api.runJob(name, input)).records).toMatchObject({ created: 0, updated: 1 });
    const last = await api.runJob(name, input);
    expect(last.records).toMatchObject({ created: 0, updated: 0 });
    expect((await records()).filter(({ version }) => version > 1)).toMatchObject([
      { key: sale.id, version: 2, data: { currentStatus: 'CANCELLED' } },
    ]);
    if (!isCluster) return;

    const topic = await follow(catraca, 'sync.events');
    const ofSale = () =>
      topic.events().filter(({ data }) => data.connection === name && data.key === sale.id);
    await eventually(() => {
      const ending = { jobId: last.id, status: 'completed' };
      expect(topic.events().map(({ data }) => data)).toContainEqual(
        expect.objectContaining(ending),
      );
      expect(ofSale().length).toBeGreaterThan(1);
    }).finally(topic.stop);
    expect(ofSale().map(({ type, data }) => [type, data.summary])).toMatchObject([
      ['RecordChanged', { status: 'CONCLUDED' }],
      ['RecordChanged', { status: 'CANCELLED', date: sale.date, cents: { saleBalance: -350 } }],
    ]);
    expect(JSON.stringify(topic.events())).not.toMatch(/dummy-(account|cnpj)/);
  });

  test.concurrent(
    'coverage tells a shop with no sales from one that failed, whose records stay',
    async () => {
      const { ifood, name, coverage, records } = await connectIfood(api, {
        ...{ shops: 6, emptyShopEvery: 2, days: 7, salesPerWeek: 25 },
      });
      const [outage, empty, badPage, , badRow] = ifood.shops;
      const input = { feeds: ['sales'], ...ifood.range };
      await api.runJob(name, input);
      const before = await records();

      ifood.calls.length = 0;
      badRow.sales[0].overrides = { billingSummary: { saleBalance: 'R$ 1,00' } };
      ifood.intercept = ({ shop, query }) => {
        if (shop === outage.id) return { status: 503 };
        return shop === badPage.id && query.page === '2' ? { status: 400, body: {} } : undefined;
      };
      const job = await api.runJob(name, input);
      expect(ifood.calls.filter(({ shop }) => shop === outage.id)).toHaveLength(4);
      expect(await records()).toEqual(before);
      const [sales] = await coverage();
      expect(sales.totals).toMatchObject({ shops: 6, empty: 3, failed: 3, read: 0 });
      expect(sales.shops).toEqual([
        named(outage, 'failed', { cause: expect.stringMatching(/^sales .* page 1: HTTP 503/) }),
        named(badPage, 'failed', { cause: expect.stringContaining('page 2: HTTP 400') }),
        named(badRow, 'failed', { cause: expect.stringContaining('saleBalance is not an amount') }),
      ]);
      expect((await coverage('?all=true'))[0].shops).toContainEqual(named(empty, 'empty'));

      ifood.intercept = undefined;
      await api.ok('POST', `/jobs/${job.id}/retry`);
      await api.jobEnds(job.id);
      expect((await coverage(`?job=${job.id}`))[0].totals).toMatchObject({ read: 2, failed: 1 });
    },
  );

  test.concurrent('each feed exports as CSV, with a consolidated payout once', async () => {
    const { ifood, name, route } = await connectIfood(api, { shops: 2, days: 7 });
    const [first, second] = ifood.shops;
    first.name = '=HYPERLINK(1)';
    [first.consolidatedWith, second.consolidatedWith] = [[first.id, second.id], [first.id]];
    first.settlements[0].cents = -110;
    second.settlements.push(first.settlements[0]);
    await api.runJob(name, ifood.range);

    const expected = {
      sales: [...first.sales, ...second.sales],
      settlements: second.settlements,
      anticipations: first.anticipations,
      events: [...first.events, ...second.events],
    };
    for (const feed of ALL_FEEDS) {
      const { text } = await api.get(`${route}/exports/${feed}`);
      const amounts = cellsOf(text).map((cells) => cells.at(-1));
      expect(amounts.slice(1).sort()).toEqual(
        expected[feed].map(({ cents }) => (cents / 100).toFixed(2)).sort(),
      );
      expect(text).toContain("'=HYPERLINK(1)");
      expect(text).not.toMatch(/dummy-/);
    }

    const day = ifood.range.to;
    const { text } = await api.get(
      `${route}/exports/sales?shop=${second.id}&from=${day}&to=${day}`,
    );
    const [header, ...rows] = cellsOf(text);
    expect(header.slice(0, 5)).toEqual(['shopId', 'shopName', 'key', 'version', 'date']);
    expect(rows.map(([, shop, key]) => [shop, key]).sort()).toEqual(
      second.sales.filter(({ date }) => date === day).map(({ id }) => [second.name, id]),
    );
    expect((await api.get(`${route}/exports/orders`)).status).toBe(400);
    expect((await api.get(`${route}/exports/sales?from=01/02/2026`)).status).toBe(400);
  });

  test.concurrent('three feeds share 20 calls a second, 50 ms apart', async () => {
    const limits = [
      { kind: 'rolling', limit: 20, window: '1s' },
      { kind: 'bucket', limit: 20, window: '1s' },
    ];
    const { ifood, name } = await connectIfood(
      api,
      { shops: 15, days: 7, salesPerWeek: 1, dataCalls: 20 },
      { limits, settings: { homologation: true } },
    );
    const jobs = await Promise.all(
      FEEDS.map((feed) => api.runJob(name, { feeds: [feed], ...ifood.range })),
    );
    expect(jobs.map(({ status }) => status)).toEqual(FEEDS.map(() => 'completed'));
    expect(ifood.calls.filter(({ isHomologation }) => isHomologation)).toHaveLength(45);
    expect(ifood.quota.refused).toBe(0);
    const began = Math.min(...jobs.map(({ createdAt }) => Date.parse(createdAt)));
    expect(ifood.calls.filter(({ at }, index) => at < began + index * 50)).toEqual([]);
  });

  test.concurrent('a 429 delays a task, but spends no attempt and loses no row', async () => {
    const { ifood, name, records } = await connectIfood(
      api,
      { shops: 3, days: 7, salesPerWeek: 1 },
      { retry: { attempts: 1 } },
    );
    ifood.intercept = () => (ifood.calls.length <= 2 ? { status: 429 } : undefined);
    const job = await api.runJob(name, { feeds: ['sales'], ...ifood.range });
    expect(job.status).toBe('completed');
    expect(storedTotals(await records())).toEqual(simulatedTotals(ifood.shops, ['sales']));
  });
}
