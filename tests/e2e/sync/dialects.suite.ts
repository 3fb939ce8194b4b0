import { accounts, oneItem, provider } from '../support/provider.js';

export function dialects(catraca) {
  const { api } = catraca;

  test.concurrent('a token with `expires_in: null` serves every call', async () => {
    const logins = await provider(() => ({ access_token: 'dummy-access', expires_in: null }));
    const source = await provider((call) =>
      call.headers.authorization === 'Bearer dummy-access' ? oneItem(call) : 401,
    );
    const name = await api.connect(
      source.connection({
        settings: { auth: { kind: 'oauth', tokenUrl: logins.url } },
        secrets: { clientId: 'app', clientSecret: 'dummy-secret' },
        accounts: accounts(5),
      }),
    );
    expect(await api.runJob(name)).toMatchObject({ status: 'completed', records: { created: 5 } });
    expect((await api.runJob(name)).status).toBe('completed');
    expect(logins.calls).toHaveLength(1);
  });

  test.concurrent.each([
    ['a password as typed', { username: 'joão', password: 'a+b:c %41' }, 'joão:a+b:c %41'],
    ['a key with no password', { username: 'dummy-key' }, 'dummy-key:'],
  ])('plain Basic sends %s', async (_, secrets, pair) => {
    const header = `Basic ${Buffer.from(pair).toString('base64')}`;
    const source = await provider(({ headers }) =>
      headers.authorization === header ? accounts(1) : 403,
    );
    const settings = { auth: { kind: 'basic' } };
    const name = await api.connect(source.connection({ settings, secrets }));
    expect(await api.runJob(name)).toMatchObject({ status: 'completed', records: { created: 1 } });
  });

  test.concurrent(
    'a 403 with the declared words is waited out, and any other is a failure',
    async () => {
      let hasThrottled = false;
      const source = await provider((call, response) => {
        if (call.account === 'a1')
          return void response.writeHead(403).end('{"message":"Not yours"}');
        if (hasThrottled) return oneItem(call);
        hasThrottled = true;
        response.writeHead(403).end('{"message":"User Rate Limit Exceeded"}');
      });
      const name = await api.connect(
        source.connection({
          settings: { rateLimitText: 'rate limit exceeded' },
          accounts: accounts(2),
          retry: { attempts: 1, baseMs: 20, maxMs: 100 },
        }),
      );
      expect(await api.runJob(name)).toMatchObject({
        records: { created: 1 },
        failures: [{ account: 'a1', explanation: 'Not yours' }],
      });
    },
  );

  test.concurrent('JSON in ISO-8859-1 is the same record as in UTF-8', async () => {
    const rows = [{ id: 'ação', city: 'São João, nº 3' }];
    const source = await provider(({ number }, response) => {
      if (number > 0) return rows;
      response.setHeader('content-type', 'application/json; charset=ISO-8859-1');
      response.end(Buffer.from(JSON.stringify(rows), 'latin1'));
    });
    const name = await api.connect(source.connection());
    const job = await api.startJob(name);
    await api.jobEnds(job);
    expect(await api.results(job)).toMatchObject([{ key: 'ação', data: rows[0] }]);
    expect((await api.runJob(name)).records).toMatchObject({ created: 0, unchanged: 1 });
  });
}
