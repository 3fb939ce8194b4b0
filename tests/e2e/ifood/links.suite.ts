import { request } from '../support/api.js';
import { eventually, times } from '../support/eventually.js';
import { ALL_FEEDS, connectIfood, idsOf, named, simulatedTotals, storedTotals } from './support.js';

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

  test.concurrent(
    'a revoked grant is tried only once, and its shop is read after a new link',
    async () => {
      const { ifood, name, link, coverage } = await connectIfood(api, { ...DISTRIBUTED, shops: 2 });
      const [shop] = ifood.shops;
      await Promise.all(ifood.shops.map((it) => link([it])));
      ifood.authority.revoke(shop.id);
      await api.runJob(name, ifood.range);
      const job = await api.runJob(name, ifood.range);
      expect((await coverage())[0].shops).toEqual([
        named(shop, 'must_relink', { code: 'ifood_must_relink' }),
      ]);
      expect(ifood.authority.counts.refusedRenewals).toBe(1);

      await link([shop]);
      await api.ok('POST', `/jobs/${job.id}/retry`);
      expect((await api.jobEnds(job.id)).status).toBe('completed');
    },
  );

  test.concurrent(
    'idle grants are renewed with no job, and a revoked one is reported',
    async () => {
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
    },
  );

  test.concurrent(
    'shops that iFood lists only later are linked with no further request',
    async () => {
      const { ifood, route, link } = await connectIfood(api, { ...DISTRIBUTED, shops: 1 });
      const shop = ifood.shops.pop();
      expect(await link([shop])).toMatchObject({ status: 'listing', shops: [] });
      ifood.shops.push(shop);
      await eventually(async () =>
        expect(await api.all(`${route}/shops`)).toMatchObject([{ id: shop.id, link: 'linked' }]),
      );
    },
  );
}

/** Not concurrent, since SQL on an embedded database restarts the server. */
export function storedGrants(catraca) {
  const { api } = catraca;
  const credentialOf = (name) =>
    `(SELECT credentialId FROM sync_connections WHERE name = '${name}')`;

  test('a grant and its tokens are deleted when its last shop is removed', async () => {
    const { ifood, name, route, link } = await connectIfood(api, { ...DISTRIBUTED, shops: 2 });
    const [first, second] = idsOf(ifood.shops);
    const stored = () =>
      catraca.sql(
        'sync',
        `SELECT id FROM sync_state WHERE ownerId = ${credentialOf(name)} UNION SELECT id FROM sync_logins WHERE credentialId = ${credentialOf(name)}`,
      );
    await link(ifood.shops);
    expect(idsOf(await api.all(`${route}/shops`, 1)).sort()).toEqual([first, second]);

    await api.ok('POST', `/connections/${name}/actions/remove-shop`, { id: first });
    expect((await api.delete(`${route}/shops/${first}`)).body.reason).toBe('shop_not_found');
    expect((await api.runJob(name, ifood.range)).status).toBe('completed');
    expect(await api.all(`/connections/${name}/reports/shops`)).toMatchObject([
      { id: second, link: 'linked' },
    ]);
    expect(await api.all(`/connections/${name}/reports/coverage`)).toMatchObject(
      ALL_FEEDS.map((feed) => ({
        feed,
        id: second,
        state: ifood.shops[1][feed].length > 0 ? 'read' : 'empty',
      })).sort((a, b) => b.state.localeCompare(a.state)),
    );
    expect(await stored()).toHaveLength(4);

    await api.ok('DELETE', `${route}/shops/${second}`);
    await eventually(async () => expect(await stored()).toEqual([]));
  });

  test('shops linked long ago survive a mistyped client id', async () => {
    const { ifood, name, link } = await connectIfood(api, { ...DISTRIBUTED, shops: 1 });
    const { secrets } = ifood.connection;
    await link(ifood.shops);
    await catraca.sql(
      'sync',
      `UPDATE sync_state SET updatedAt = 1 WHERE collection = 'shops' AND ownerId = ${credentialOf(name)}`,
    );
    await api.patch(`/connections/${name}`, 1, { secrets: { ...secrets, clientId: 'dummy-typo' } });

    // When this entry of a forgotten credential has gone, the pruner has run.
    await catraca.sql(
      'sync',
      "INSERT INTO sync_state (id, connector, collection, scope, ownerId, name, value, updatedAt, heldUntil) VALUES ('old', 'ifood', 'shops', 'credential', 'forgotten', 'shop', '{}', 1, 0)",
    );
    await eventually(
      async () =>
        expect(await catraca.sql('sync', "SELECT id FROM sync_state WHERE id = 'old'")).toEqual([]),
      60_000,
    );
    await api.patch(`/connections/${name}`, 2, { secrets });
    expect((await api.runJob(name, ifood.range)).status).toBe('completed');
  });
}
