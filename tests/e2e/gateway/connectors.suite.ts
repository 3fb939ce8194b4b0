import { startOneRoster } from '@catraca/simulators';
import { connectIfood } from '../ifood/support.js';
import { useFixtures } from '../sieg/fixture.js';
import { connectPortal, NO_SIDE_CALLS } from '../siscomex/portal.js';
import { tally, times } from '../support/eventually.js';
import { provider } from '../support/provider.js';
import { ANY_METHOD, programFor, SECRET } from './support.js';

export function connectors(catraca) {
  const { api } = catraca;
  const connectSieg = useFixtures(catraca);
  const exampleOf = async (name) => (await api.read(`/connections/${name}/gateway`)).example;
  const quotaOf = (name) => api.read(`/connections/${name}/quota`);

  test.each(['token', 'oauth1', 'oauth2'])('OneRoster, with %s', async (auth) => {
    const roster = await startOneRoster({ students: 3, auth });
    const name = await api.connect(roster.connection);
    const { body } = await (await programFor(catraca, name)).get((await exampleOf(name)).path);
    await roster.close();
    expect(body.users).toHaveLength(roster.users.length);
  });

  test('Siscomex: callers and a job share one login, whose tokens stay here', async () => {
    const { portal, name, run } = await connectPortal(api, { auth: 'certificate' }, NO_SIDE_CALLS);
    const program = await programFor(catraca, name, ANY_METHOD);
    const [{ number }] = portal.dues;
    const path = (await exampleOf(name)).path.replace('NUMBER', number);
    const [job, replies] = await Promise.all([run(), times(8, () => program.get(path))]);
    expect(job.status).toBe('completed');
    expect(replies.map(({ body }) => body.numero)).toEqual(Array(8).fill(number));
    expect(JSON.stringify(replies.map(({ headers }) => headers))).not.toMatch(/csrf|token|jwt/);
    expect((await program.send('POST', '/portal/api/autenticar/chave-acesso')).status).toBe(403);

    portal.sessions.revokeAll();
    const { body, headers } = await program.getAtOnce(path);
    expect(body).toMatchObject({ status: 429, params: { why: 'login' } });
    const allowedAt = portal.sessions.lastLoginAt + 60_000;
    expect(Date.now() + headers['retry-after'] * 1000).toBeGreaterThanOrEqual(allowedAt);
    expect(portal.sessions.attempts).toHaveLength(1);
  });

  test('Siscomex: a block that a caller meets holds back everyone', async () => {
    const { portal, name, start } = await connectPortal(api, {
      countsBy: 'user',
      blockStatus: 200,
      blockTimeFormat: 'date',
    });
    const program = await programFor(catraca, name);
    const path = `/due/api/ext/due/numero-da-due/${portal.dues[0].number}`;
    portal.quota.block('user', Date.now() + 3_600_000);
    expect((await program.get(path)).text).toContain('PUCX-ER1001');
    expect((await program.getAtOnce(path)).body.params.why).toBe('provider_block');
    await api.jobReaches(await start(), { waiting: { reason: 'provider_block' } });
    expect(portal.calls).toHaveLength(1);
    expect(await program.spent()).toMatchObject({ throttles: 1, refusals: 1 });
  });

  test('iFood: each call goes under the grant of the shop in its path', async () => {
    const { ifood, name, link } = await connectIfood(api, {
      authorization: 'distributed',
      shops: 3,
      days: 7,
    });
    const [first, second, unlinked] = ifood.shops;
    await Promise.all([link([first]), link([second])]);
    const program = await programFor(catraca, name);
    const { from, to } = ifood.range;
    const salesOf = ({ id }) =>
      program.get(
        `/financial/v3.0/merchants/${id}/sales?beginSalesDate=${from}&endSalesDate=${to}&page=1`,
      );
    for (const shop of [first, second]) {
      expect((await salesOf(shop)).text).toContain(shop.id);
      expect(ifood.calls.at(-1).shop).toBe(shop.id);
      ifood.authority.expireAccessTokens();
    }
    expect((await salesOf(unlinked)).body.reason).toBe('shop_not_found');
    expect((await program.get('/merchant/v1.0/merchants')).body.reason).toBe('shop_needed');
    expect((await program.get('/authentication/v1.0/oauth/token')).status).toBe(403);
  });

  test("iFood: a centralised application's token serves any path", async () => {
    const { name } = await connectIfood(api, { shops: 2 });
    const program = await programFor(catraca, name);
    expect((await program.get('/merchant/v1.0/merchants')).body).toHaveLength(2);
  });

  test.each(['v1', 'legacy'])(
    'SIEG %s: a POST that reads is a read, and no other is',
    async (generation) => {
      const { sieg, name } = await connectSieg({ api: generation });
      const program = await programFor(catraca, name);
      const { path } = await exampleOf(name);
      const month = { DataEmissaoInicio: '2026-08-01', DataEmissaoFim: '2026-08-31', XmlType: 1 };
      const { status, text } = await program.send('POST', path, {
        ...month,
        CnpjEmit: sieg.vault.companies[0].id,
      });
      expect([status, text]).toEqual([200, expect.stringMatching(/"(NFe|Total)":[1-9]/)]);
      for (const other of ['/api/v1/enviar-xml', `${path}/x`, '/api/v1/create-jwt']) {
        expect((await program.send('POST', other, {})).status).toBe(403);
      }
    },
  );

  test("SIEG: a route's own limit is shared too", async () => {
    const limits = [{ kind: 'rolling', limit: 2, window: '1h', unit: 'pages' }];
    const { sieg, name } = await connectSieg({}, { limits });
    const program = await programFor(catraca, name);
    const page = {
      TipoXml: 1,
      Take: 1,
      Skip: 0,
      DataEmissaoInicio: '2026-08-01',
      DataEmissaoFim: '2026-08-31',
      CnpjEmit: sieg.vault.companies[0].id,
    };
    const replies = await times(3, () => program.send('POST', '/api/v1/baixar-xmls', page));
    expect(tally(replies)).toEqual({ 200: 2, no_permit: 1 });
    expect((await quotaOf(name)).rules[0].used).toBe(2);
    expect((await program.spent()).units).toEqual({ pages: 2 });
  });

  test('a plug-in has a gateway if it declares one', async () => {
    const source = await provider(() => ({ title: 'Iracema' }));
    const name = await api.connect({
      connector: 'library',
      settings: { baseUrl: source.url },
      secrets: { token: SECRET },
    });
    expect((await (await programFor(catraca, name)).get('/books/1')).body.title).toBe('Iracema');
    expect(source.calls[0].headers.authorization).toBe(`Bearer ${SECRET}`);

    const without = await api.connect({ connector: 'orchard', settings: { baseUrl: source.url } });
    expect((await api.get(`/connections/${without}/proxy/a`)).body.reason).toBe('no_gateway');
    expect((await api.read(`/connections/${without}/gateway`)).origin).toBeNull();
  });
}
