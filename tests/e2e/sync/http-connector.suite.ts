import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isCluster } from '../support/deployment.js';
import { accounts, oneItem, provider } from '../support/provider.js';

const ROWS = Array.from({ length: 25 }, (_, id) => ({ id }));
/** The server gives 10 a page, whatever was asked. */
const from = (offset) => ROWS.slice(Number(offset), Number(offset) + 10);
const after = (offset = 0) => (Number(offset) + 10 < ROWS.length ? Number(offset) + 10 : null);

export function httpConnector(catraca) {
  const { api } = catraca;

  test.concurrent.each([
    [
      'cursor',
      { items: 'data.rows', paging: { kind: 'cursor', param: 'c', next: 'meta.next' } },
      ({ c = 0 }) => ({ data: { rows: from(c) }, meta: { next: after(c) } }),
    ],
    ['page', { paging: { kind: 'page', size: 100 } }, ({ page }) => from((page - 1) * 10)],
    [
      'offset',
      { items: 'rows', paging: { kind: 'offset', size: 100, total: 'total' } },
      ({ offset }) => ({ rows: from(offset), total: 25 }),
    ],
    [
      'a link in the body',
      { items: 'value', paging: { kind: 'link', next: '@odata.nextLink' } },
      ({ at = 0 }) => ({ value: from(at), '@odata.nextLink': after(at) && `?at=${after(at)}` }),
    ],
    [
      'a Link header',
      { paging: { kind: 'link' } },
      ({ at = 0 }, response) => {
        response.setHeader(
          'link',
          `<?at=0>; rel="first"${after(at) ? `, <?at=${after(at)}>; rel="next"` : ''}`,
        );
        return from(at);
      },
    ],
  ])('paging by %s reads every item', async (_, settings, answer) => {
    const source = await provider(({ query }, response) => answer(query, response));
    const job = await api.runJob(await api.connect(source.connection({ settings })));
    expect(job.status).toBe('completed');
    expect((await api.results(job.id)).map(({ data }) => data)).toEqual(ROWS);
  });

  test.concurrent.each([
    [{ kind: 'offset', total: 'total' }, { total: 25 }],
    [
      { kind: 'cursor', next: 'next', more: 'more' },
      { next: 'b', more: true },
    ],
  ])(
    'a list paged by %j that breaks off with a 204 is a named failure',
    async (paging, promise) => {
      const source = await provider(({ number }) =>
        number === 0 ? { rows: from(0), ...promise } : 204,
      );
      const job = await api.runJob(
        await api.connect(source.connection({ settings: { items: 'rows', paging } })),
      );
      expect(job.failures).toMatchObject([
        { task: 'page 2', cause: expect.stringContaining('empty') },
      ]);
    },
  );

  test.concurrent(
    'a row that moves to the end during an incremental run hides no other',
    async () => {
      const rows = ROWS.map((row) => ({ ...row, changed: 1 }));
      const source = await provider(({ number, query }) => {
        if (number === 1) rows.push(rows.shift());
        return rows.slice(Number(query.offset), Number(query.offset) + 10);
      });
      const settings = {
        paging: { kind: 'offset' },
        watermark: { param: 'since', field: 'changed' },
      };
      expect(
        (await api.runJob(await api.connect(source.connection({ settings })))).records.created,
      ).toBe(25);
    },
  );

  test.concurrent(
    'children of two parents that share a key are named, and kept apart by a composite key',
    async () => {
      // The children answer at one moment, so that their pages are likely to share a commit.
      const source = await provider(({ account }) =>
        account === 'orders'
          ? [{ id: 'a' }, { id: 'b' }]
          : sleep(200 - (Date.now() % 200), [{ id: 1, order: account }]),
      );
      const run = async (key) => {
        const streams = [
          { name: 'orders', url: `${source.url}/orders` },
          { name: 'lines', parent: 'orders', url: `${source.url}/{parent.id}`, key },
        ];
        return api.runJob(await api.connect({ ...source.connection(), settings: { streams } }));
      };
      expect(await run('id')).toMatchObject({
        status: 'completed_with_failures',
        failures: [{ cause: expect.stringContaining('key') }],
      });
      const job = await run(['{parent.id}', 'id']);
      expect(job.status).toBe('completed');
      expect((await api.results(job.id)).map(({ kind, key }) => `${kind} ${key}`).sort()).toEqual([
        'lines a:1',
        'lines b:1',
        'orders a',
        'orders b',
      ]);
    },
  );

  test.concurrent(
    'a preview leaves an unsaved refresh token alone, and jobs and previews share a saved one as it rotates',
    async () => {
      let turn = 0;
      const source = await provider(({ account, body, headers }, response) => {
        if (account !== 'token') {
          return headers.authorization === `Bearer access-${turn}`
            ? { rows: from(0), total: 10 }
            : 401;
        }
        const form = Object.fromEntries(new URLSearchParams(body));
        if (form.client_secret !== 'du+mmy') return 401;
        if (form.refresh_token !== `refresh-${turn}`) {
          return void response.writeHead(400).end('{"error":"invalid_grant"}');
        }
        turn += 1;
        return {
          access_token: `access-${turn}`,
          refresh_token: `refresh-${turn}`,
          expires_in: 0.001,
        };
      });
      const connection = source.connection({
        settings: { items: 'rows', auth: { kind: 'oauth', tokenUrl: `${source.url}/token` } },
        secrets: { clientId: 'id', clientSecret: 'du+mmy', refreshToken: 'refresh-0' },
      });
      const preview = (body) => api.ok('POST', '/connections/preview', body);
      expect((await preview(connection)).doubts).toMatchObject([{ reason: 'refresh_token' }]);
      expect(source.calls).toEqual([]);

      const name = await api.connect(connection);
      expect((await api.runJob(name)).status).toBe('completed');
      expect(await preview({ ...connection, name, secrets: undefined })).toMatchObject({
        records: ROWS.slice(0, 5).map((data) => ({ kind: 'item', data })),
        paging: [{ pages: [10], total: 10, hasNextPage: false }],
        doubts: [],
      });
      expect((await api.runJob(name)).status).toBe('completed');
      expect(turn).toBe(3);
    },
  );

  test.concurrent(
    'a redirect is followed although the task must wait for quota in between',
    async () => {
      const source = await provider((call, response) =>
        call.account === 'here'
          ? oneItem(call)
          : void response.writeHead(301, { location: '/here' }).end(),
      );
      const limits = [{ kind: 'rolling', limit: 1, window: '3s' }];
      expect(
        (await api.runJob(await api.connect(source.connection({ limits })))).records.created,
      ).toBe(1);
    },
  );

  test.concurrent('a server that ignores the page is a named failure', async () => {
    const source = await provider(() => from(0));
    const job = await api.runJob(
      await api.connect(source.connection({ settings: { paging: { kind: 'page' } } })),
    );
    expect(job.failures).toMatchObject([
      { task: 'page 2', cause: expect.stringContaining('being ignored') },
    ]);
  });

  test.concurrent(
    'large ids and decimals stay exact, and text stays text in a URL and a spreadsheet',
    async () => {
      const json =
        '[{"id": 9007199254740993, "total": -10.50, "who": {"name": "=1+1"}}, {"id": 9007199254740992, "tags": ["a;b"]}, {}]';
      const source = await provider((_, response) => void response.end(json));
      const job = await api.runJob(
        await api.connect(source.connection({ accounts: [{ id: 'a/b?c=é' }] })),
      );
      expect(source.calls.map(({ url }) => url)).toEqual(['/a%2Fb%3Fc%3D%C3%A9']);
      expect(job).toMatchObject({
        status: 'completed_with_failures',
        failures: [{ task: 'item 3', retryable: false }],
      });

      expect((await api.get(`/jobs/${job.id}/results`)).text).toContain(
        '"key":"9007199254740993","version":1,"data":{"id":9007199254740993,"total":-10.50,',
      );
      expect((await api.get(`/jobs/${job.id}/results?format=csv`)).text.split('\r\n')).toEqual([
        'kind,account,key,version,data.id,data.total,data.who.name,data.tags',
        "item,a/b?c=é,9007199254740993,1,9007199254740993,-10.50,'=1+1,",
        'item,a/b?c=é,9007199254740992,1,9007199254740992,,,"[""a;b""]"',
        '',
      ]);
    },
  );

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

  test.concurrent.each([
    ['connector', { connector: 'ftp' }],
    ['name', { name: '../x' }],
    ['settings.url', { settings: { url: 'http://127.0.0.1:1/?api_key=x' } }],
    ['settings.url', { settings: { url: 'file:///etc/passwd' } }],
    [
      'settings.paging.kind',
      { settings: { url: 'http://127.0.0.1:1', paging: { kind: 'scroll' } } },
    ],
    [
      'secrets.token',
      { settings: { url: 'http://127.0.0.1:1', auth: { kind: 'header', name: 'k' } } },
    ],
    ['limits.0.window', { limits: [{ kind: 'rolling', limit: 1, window: 'soon' }] }],
    ['accounts.0.id', { accounts: [{ name: 'no id' }] }],
    ['schedule.0.cron', { schedule: { cron: '0 0 31 2 *' } }],
    ['schedule.0.input.fast', { schedule: { cron: '0 0 * * *', input: { fast: true } } }],
  ])('a connection with a bad %s is refused by name, and not stored', async (field, fields) => {
    const reply = await api.post('/connections', {
      name: 'bad',
      connector: 'http',
      settings: { url: 'http://127.0.0.1:1' },
      ...fields,
    });
    expect(reply).toMatchObject({ status: 400, body: { errors: [{ field }] } });
    expect((await api.get('/connections/bad')).status).toBe(404);
  });

  if (isCluster) return;

  test('the command line applies a connection, runs, retries and exports a job, and tells the outcome', async () => {
    let isFixed = false;
    const source = await provider((call) =>
      call.headers.authorization === 'Bearer dummy' && (isFixed || call.account === '007')
        ? oneItem(call)
        : 404,
    );
    const cli = (...args) => catraca.cli('sync', args, { SHOP_TOKEN: 'dummy' });
    const yaml = `name: shops\nconnector: http\nsettings:\n  url: ${source.url}/{account}\nsecrets:\n  token: \${SHOP_TOKEN}\naccounts:\n  - id: 007\n  - id: 12345678901234567890\n`;
    await writeFile(join(catraca.folder, 'shops.yaml'), `\ufeff${yaml}`, 'utf16le');
    expect(await catraca.cli('sync', ['connection', 'apply', 'shops.yaml'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('SHOP_TOKEN is not set'),
    });
    expect((await cli('connection', 'apply', 'shops.yaml')).stdout).toBe('shops: created\n');
    expect((await cli('connection', 'apply', 'shops.yaml')).stdout).toBe('shops: updated\n');

    const run = await cli('job', 'run', 'shops');
    expect(run).toMatchObject({
      code: 2,
      stdout: expect.stringMatching(/12345678901234567890 +start +HTTP 404/),
      stderr: expect.stringContaining('100%'),
    });
    const [id] = run.stdout.split('\n');
    isFixed = true;
    expect((await cli('job', 'retry', id)).code).toBe(0);
    expect((await cli('job', 'list', '--connection', 'shops')).stdout).toMatch(
      new RegExp(`${id} +shops .* completed`),
    );
    await cli('job', 'export', id, '--output', 'out.csv');
    expect(await readFile(join(catraca.folder, 'out.csv'), 'utf8')).toContain('item,007,007,1,007');
    expect(await cli('job', 'cancel', id)).toMatchObject({
      code: 1,
      stderr: 'The job is completed.\n',
    });
  });
}
