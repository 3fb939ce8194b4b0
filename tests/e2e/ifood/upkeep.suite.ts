import { eventually } from '../support/eventually.js';
import { connectIfood, daysAfter, named, simulatedTotals, storedTotals } from './support.js';

export function upkeep(catraca) {
  const { api } = catraca;

  test.concurrent('a new connection has the default schedules, limits and retries', async () => {
    const { name, route } = await connectIfood(
      api,
      { shops: 1 },
      { schedule: null, limits: null, retry: null },
    );
    const connection = await api.read(`/connections/${name}`);
    const timeZone = 'America/Sao_Paulo';
    expect(connection).toMatchObject({
      limits: [
        { kind: 'rolling', limit: 100, window: '1m' },
        { kind: 'concurrency', limit: 20 },
      ],
      retry: { attempts: 4, baseMs: 300_000, maxMs: 1_200_000 },
      schedule: [
        { cron: '0 6 * * *', window: '2h', timeZone, input: { feeds: ['anticipations'] } },
        { cron: '0 13 * * 2', timeZone, input: { feeds: ['sales'], days: 45 } },
        { cron: '0 9 * * *', timeZone, input: { feeds: ['settlements', 'events'] } },
        { cron: '0 1 * * *', window: '5h', timeZone, input: { feeds: ['sales'] } },
        { cron: '0 8 * * 1', window: '4h', timeZone, input: { feeds: ['settlements'] } },
      ],
    });
    const { sideBudgets } = await api.read(`/connections/${name}/quota`);
    expect(sideBudgets.token.rules).toMatchObject([{ rule: { limit: 20, window: '1m' } }]);

    const week = { shops: 1000, input: { feeds: ['sales'], days: 7 } };
    expect(await api.ok('POST', `${route}/estimate`, week)).toEqual({
      ...{ shops: 1000, calls: 18_000, tokenCalls: 1, minutes: 179 },
    });
    const backwards = { from: '2026-02-02', to: '2026-02-01' };
    const refused = await api.post('/jobs', { connection: name, input: backwards });
    expect(refused.body.message).toBe('input.to: must not be before from');
  });

  test.concurrent(
    'discovery finds a new shop, and one that withdrew access is reported',
    async () => {
      const { ifood, name, route, coverage, records } = await connectIfood(api, {
        ...{ shops: 103, days: 7, salesPerWeek: 0 },
      });
      const [leaver, newcomer] = ifood.shops;
      const input = { feeds: ['settlements'], ...ifood.range };
      ifood.authority.authorised.delete(newcomer.id);
      await api.runJob(name, input);
      expect((await coverage())[0].totals.shops).toBe(102);

      ifood.authority.authorised.add(newcomer.id);
      ifood.authority.revoke(leaver.id);
      await api.runJob(name, input);
      expect(await coverage()).toMatchObject([
        { totals: { shops: 103, read: 92, empty: 10 }, shops: [named(leaver, 'must_relink')] },
      ]);
      expect((await api.delete(`${route}/shops/${leaver.id}`)).status).toBe(204);
      expect(await api.all(`${route}/shops`)).toHaveLength(102);
      expect(storedTotals(await records())).toEqual(simulatedTotals(ifood.shops, ['settlements']));
    },
  );

  test.concurrent(
    'a new token is fetched for a given shop that has just authorised the application',
    async () => {
      const { ifood, name, coverage } = await connectIfood(api, { shops: 1, days: 7 });
      const [shop] = ifood.shops;
      const unknown = { id: 'no-such-shop', name: 'Gone' };
      await api.patch(`/connections/${name}`, 1, { accounts: [{ id: shop.id }, unknown] });
      ifood.authority.authorised.clear();
      await api.runJob(name, ifood.range);

      ifood.authority.authorised.add(shop.id);
      await api.runJob(name, ifood.range);
      expect(await coverage()).toMatchObject(
        Array(4).fill({ totals: { read: 1 }, shops: [named(unknown, 'failed')] }),
      );
    },
  );

  test.concurrent(
    'days that a failed run missed are read by the next run, and not again',
    async () => {
      const { ifood, name, records } = await connectIfood(api, { shops: 2, days: 18 });
      const [behind] = ifood.shops;
      const run = async (days) => {
        ifood.calls.length = 0;
        await api.runJob(name, { feeds: ['sales'], days });
        const old = ifood.calls.filter(({ query }) => query.beginSalesDate <= ifood.range.from);
        return [...new Set(old.map(({ shop }) => shop))];
      };
      ifood.intercept = ({ shop }) => (shop === behind.id ? { status: 400 } : undefined);
      await run(20);
      ifood.intercept = undefined;
      expect(await run(2)).toEqual([behind.id]);
      expect(await run(2)).toEqual([]);
      expect(storedTotals(await records())).toEqual(simulatedTotals(ifood.shops, ['sales']));
    },
  );

  test.concurrent(
    'future payouts are read, and pending ones are read again until they are final',
    async () => {
      const { ifood, name, records } = await connectIfood(api, { shops: 1, days: 70 });
      const [{ settlements, anticipations }] = ifood.shops;
      const open = [settlements[0], anticipations[2]];
      for (const payout of open) payout.status = 'PENDING';
      const feeds = ['settlements', 'anticipations'];
      await api.runJob(name, { feeds, ...ifood.range });

      for (const payout of open) payout.status = 'SUCCEED';
      const date = daysAfter(ifood.range.to, 24);
      settlements.push({ id: 'to-come', date, cents: 1999, status: 'PENDING' });
      expect((await api.runJob(name, { feeds })).records).toMatchObject({ created: 1, updated: 2 });
      expect(storedTotals(await records())).toEqual(simulatedTotals(ifood.shops, feeds));
      ifood.calls.length = 0;
      await api.runJob(name, { feeds });
      expect(ifood.calls).toHaveLength(3);
    },
  );

  test.concurrent('a shop that misses its window is reported as late, and still read', async () => {
    const { ifood, name, coverage, records } = await connectIfood(api, { shops: 1, days: 7 });
    let release;
    const held = new Promise((resolve) => (release = resolve));
    ifood.intercept = () => held;
    const schedule = { cron: '* * * * * *', window: '1s', input: { feeds: ['sales'] } };
    await api.patch(`/connections/${name}`, 1, { schedule });
    const late = (finishedAt) => [{ shops: [named(ifood.shops[0], 'late', { finishedAt })] }];
    await eventually(async () => expect(await coverage()).toMatchObject(late(null)));

    await api.patch(`/connections/${name}`, 2, { schedule: [] });
    release();
    expect((await api.jobEnds((await coverage())[0].job)).status).toBe('completed');
    expect(await coverage()).toMatchObject(late(expect.any(String)));
    expect(storedTotals(await records())).toEqual(simulatedTotals(ifood.shops, ['sales']));
  });

  test.concurrent('a wrong secret pauses the connection until it is put right', async () => {
    const secrets = { clientId: 'dummy-ifood-client', clientSecret: 'dummy-wrong' };
    const { ifood, name } = await connectIfood(
      api,
      { shops: 1, namesBadCredentials: false },
      { secrets },
    );
    const job = await api.startJob(name, { feeds: ['settlements'] });
    await api.jobReaches(job, { status: 'paused', waiting: { reason: 'bad_credentials' } });
    await api.patch(`/connections/${name}`, 1, { secrets: ifood.connection.secrets });
    expect((await api.jobEnds(job)).status).toBe('completed');
  });
}
