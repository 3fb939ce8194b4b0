import { setTimeout as sleep } from 'node:timers/promises';
import { oneItem, provider } from '../support/provider.js';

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
}
