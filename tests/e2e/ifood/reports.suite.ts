import { connectIfood, daysAfter } from './support.js';

export function reports({ api }) {
  test.concurrent(
    'a moved anticipation is marked as deleted, and totals count it once',
    async () => {
      const { ifood, name, report, records } = await connectIfood(api, {
        ...{ shops: 2, days: 21, salesPerWeek: 3, hasOddities: true },
      });
      const [shop, other] = ifood.shops;
      await api.runJob(name, ifood.range);
      const moved = shop.anticipations[2];
      const { date } = moved;
      moved.date = daysAfter(date, 2);
      const job = await api.runJob(name, { from: moved.date, to: moved.date });
      expect(job).toMatchObject({ status: 'completed', records: { created: 1 } });
      expect((await records()).filter(({ deletedAt }) => deletedAt)).toMatchObject([
        { kind: 'anticipation', data: { date } },
      ]);

      const period = { from: ifood.range.from, to: daysAfter(ifood.range.to, -1) };
      const { anticipated, net } = ifood.totalsOf(shop, period);
      expect(await report('totals', { ...period, by: 'period', shop: shop.name })).toMatchObject([
        { reading: 'complete', anticipated: anticipated / 100, net: net / 100 },
      ]);
      expect(await report('unmatched')).toMatchObject([{ shopName: other.name }]);
      for (const query of ['', `?shop=${shop.id}`, '?shop=restaurante']) {
        const listed = await api.all(`/connections/${name}/reports/sales${query}`, 4);
        const sales = query.includes(shop.id) ? shop.sales : [...shop.sales, ...other.sales];
        expect(listed.map(({ key }) => key).sort()).toEqual(sales.map(({ id }) => id));
      }
    },
  );

  test.concurrent(
    'reading what is missing reads one new shop, and coverage keeps the others',
    async () => {
      const { ifood, name, report } = await connectIfood(api, {
        shops: 2,
        days: 10,
        salesPerWeek: 3,
      });
      const [old, added] = ifood.shops;
      const period = {
        from: ifood.range.from,
        to: daysAfter(ifood.range.to, -1),
        feeds: ['sales'],
      };
      await api.patch(`/connections/${name}`, 1, { accounts: [{ id: old.id }] });
      const first = await api.runJob(name, period);
      await api.ok('POST', `/connections/${name}/accounts`, { id: added.id });
      const second = await api.runJob(name, { ...period, onlyMissing: true });
      const anew = { id: added.id, job: second.id, state: 'read' };
      expect(await report('coverage', { job: second.id })).toMatchObject([anew]);
      expect(await report('coverage')).toMatchObject([{ id: old.id, job: first.id }, anew]);
    },
  );

  test.concurrent(
    'adding shops does not end their discovery, and totals name a removed one',
    async () => {
      const { ifood, name } = await connectIfood(api, { shops: 2, days: 3, salesPerWeek: 3 });
      const [added, found] = ifood.shops;
      const path = `/connections/${name}`;
      const list = { accounts: [{ id: added.id }], keepOtherAccounts: true };
      expect((await api.patch(path, 1, list)).status).toBe(200);
      await api.runJob(name, ifood.range);
      expect(await api.all(`${path}/reports/shops`)).toHaveLength(2);

      await api.ok('DELETE', `${path}/accounts?id=${found.id}`);
      const noticesOf = async (query) =>
        (await api.read(`${path}/reports/chain-totals${query}`)).notices;
      const leftOut = expect.objectContaining({ text: expect.stringContaining(found.id) });
      expect(await noticesOf('')).toContainEqual(leftOut);
      expect(await noticesOf(`?to=${daysAfter(ifood.range.from, -1)}`)).not.toContainEqual(leftOut);
    },
  );
}
