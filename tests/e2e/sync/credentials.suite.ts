import { accounts, oneItem, provider } from '../support/provider.js';

export function credentials(catraca) {
  const { api } = catraca;

  test('one OAuth login serves all tasks and replicas, and one more follows its revocation', async () => {
    let logins = 0;
    const source = await provider((call) => {
      if (call.account === 'token')
        return { access_token: `access-${(logins += 1)}`, expires_in: 3600 };
      const current = call.number < 300 ? 'Bearer access-1' : 'Bearer access-2';
      return call.headers.authorization === current ? oneItem(call) : 401;
    });
    const name = await api.connect(
      source.connection({
        accounts: accounts(1000),
        settings: { auth: { kind: 'oauth', tokenUrl: `${source.url}/token`, scope: 'read' } },
        secrets: { clientId: 'id', clientSecret: 'dummy' },
      }),
    );
    expect(await api.runJob(name)).toMatchObject({
      status: 'completed',
      records: { created: 1000 },
    });
    expect(logins).toBe(2);
    expect(source.calls[0]).toMatchObject({
      body: 'grant_type=client_credentials&scope=read',
      headers: { authorization: `Basic ${btoa('id:dummy')}` },
    });
  });

  test.concurrent('credentials follow a redirect or a link only within their origin', async () => {
    const stranger = await provider(oneItem);
    const source = await provider((call, response) => {
      if (call.account === 'moved')
        return void response.writeHead(302, { location: '/here' }).end();
      if (call.account === 'away')
        return void response.writeHead(302, { location: stranger.url }).end();
      if (call.account === 'linked') response.setHeader('link', `<${stranger.url}>; rel="next"`);
      return call.headers['x-api-key'] === 'dummy-key' ? oneItem(call) : 403;
    });
    const job = await api.runJob(
      await api.connect(
        source.connection({
          accounts: ['moved', 'away', 'linked'].map((id) => ({ id })),
          settings: { auth: { kind: 'header', name: 'X-Api-Key' }, paging: { kind: 'link' } },
          secrets: { token: 'dummy-key' },
        }),
      ),
    );
    expect(await api.results(job.id)).toMatchObject([{ account: 'moved', key: 'here' }]);
    expect(job.failures.map(({ cause }) => cause)).toEqual(
      Array(2).fill(expect.stringContaining('another origin')),
    );
    expect(stranger.calls).toEqual([]);
  });

  test('secrets are absent from replies, logs and the database, URLs included', async () => {
    const token = 'hush+hush/0123';
    const source = await provider(({ query, url }, response) => {
      if (query.at) return void response.writeHead(500).end(`bad key ${token}`);
      return query.key === token ? { items: [{ id: 1 }], next: `${url}&at=2` } : 403;
    });
    const settings = {
      items: 'items',
      auth: { kind: 'query', param: 'key' },
      paging: { kind: 'link', next: 'next' },
    };
    const webhook = { url: `${source.url}/hush-hook`, secret: 'hush-hush-hush-hush' };
    const created = await api.ok('POST', '/connections', {
      name: 'discreet',
      ...source.connection({ settings, secrets: { token }, webhook }),
    });
    const job = await api.runJob('discreet');
    expect(job).toMatchObject({ records: { created: 1 }, failureCount: 1 });

    const stored = await catraca.sql(
      'sync',
      "SELECT c.*, t.params, t.cause FROM sync_connections c, sync_tasks t WHERE c.name = 'discreet' AND t.jobId = ?",
      [job.id],
    );
    const everything = [
      created,
      job,
      stored,
      await api.all('/connections'),
      catraca.processes.map(({ log }) => log),
    ];
    expect(stored).not.toEqual([]);
    expect(JSON.stringify(everything).includes('hush')).toBe(false);
  });
}
