import { request } from '../support/api.js';
import { eventually, times } from '../support/eventually.js';
import { connectIfood, named, simulatedTotals, storedTotals } from './support.js';

const DISTRIBUTED = { authorization: 'distributed', days: 7, salesPerWeek: 7 };

export function links(catraca) {
  const { api } = catraca;

  test.concurrent('an owner links their shops with a code from the portal', async () => {
    const { ifood, name, route, records } = await connectIfood(api, { ...DISTRIBUTED, shops: 2 });
    const link = await api.ok('POST', `${route}/links`);
    const { body: code } = await request(link.verificationUrl, {});
    const complete = (body, id = link.id) => api.post(`${route}/links/${id}/authorization`, body);

    expect((await complete({ authorizationCode: 'typo' })).body).toMatchObject({
      ...{ status: 422, reason: 'authorization_refused' },
    });
    expect((await complete(code, 'other')).body.reason).toBe('link_not_found');
    const linked = { status: 'linked', shops: ifood.shops.map(({ id, name }) => ({ id, name })) };
    expect((await complete(code)).body).toMatchObject(linked);
    expect((await complete(code)).body).toMatchObject(linked);

    expect((await api.runJob(name, ifood.range)).status).toBe('completed');
    expect(storedTotals(await records())).toEqual(simulatedTotals(ifood.shops));
    expect(ifood.authority.counts.issued).toBe(1);
  });

  test.concurrent('only a distributed application links shops', async () => {
    const { route } = await connectIfood(api, { shops: 1 });
    expect((await api.post(`${route}/links`)).body.reason).toBe('not_distributed');
  });

  test.concurrent.each([true, false])(
    'jobs on every replica renew each grant once, within the token budget (rotation: %s)',
    async (rotatesRefreshToken) => {
      const { ifood, name, link } = await connectIfood(api, {
        ...DISTRIBUTED,
        ...{ shops: 6, tokenCalls: 4, rotatesRefreshToken, sendsCompleteUrl: false },
      });
      await Promise.all(ifood.shops.map((shop) => link([shop])));
      for (const renewed of [6, 12]) {
        ifood.authority.expireAccessTokens();
        const jobs = await times(3, () => api.runJob(name, ifood.range));
        expect(jobs.map(({ status }) => status)).toEqual(Array(3).fill('completed'));
        expect(ifood.authority.counts).toMatchObject({ renewed, refusedRenewals: 0 });
      }
      expect(ifood.quota.refused).toBe(0);
    },
  );

  test.concurrent('a dead grant costs one token call, and a new link mends it', async () => {
    const { ifood, name, link, coverage } = await connectIfood(api, { ...DISTRIBUTED, shops: 2 });
    const [shop] = ifood.shops;
    await Promise.all(ifood.shops.map((it) => link([it])));
    ifood.authority.revoke(shop.id);
    await api.runJob(name, ifood.range);
    const job = await api.runJob(name, ifood.range);
    expect((await coverage())[0].shops).toEqual([named(shop, 'must_relink')]);
    expect(ifood.authority.counts.refusedRenewals).toBe(1);

    await link([shop]);
    await api.ok('POST', `/jobs/${job.id}/retry`);
    expect((await api.jobEnds(job.id)).status).toBe('completed');
  });

  test.concurrent('idle grants are renewed with no job, and a dead one shows', async () => {
    const { ifood, route, link } = await connectIfood(
      api,
      { ...DISTRIBUTED, shops: 2, tokenSeconds: 2 },
      { settings: { keepAliveHours: 0.0002 } },
    );
    const [kept, dead] = ifood.shops;
    await Promise.all(ifood.shops.map((shop) => link([shop])));
    const linkOf = async (shop) =>
      (await api.all(`${route}/shops`)).find(({ id }) => id === shop.id)?.link;
    await eventually(async () => expect(await linkOf(dead)).toBe('linked'));
    ifood.authority.revoke(dead.id);
    await eventually(async () => {
      expect(ifood.authority.counts.renewed).toBeGreaterThan(1);
      expect([await linkOf(kept), await linkOf(dead)]).toEqual(['linked', 'must_relink']);
    });
    for (const { id } of ifood.shops) await api.ok('DELETE', `${route}/shops/${id}`);
  });
}
