import http from '../src/index.js';
import { connect, Raw, rows, stored } from './run-job.js';

const API = 'http://127.0.0.1';
const ORDERS = { name: 'orders', url: `${API}/orders` };
const LINES = {
  name: 'lines',
  parent: 'orders',
  url: `${API}/orders/{parent.id}/lines`,
  key: ['{parent.id}', 'line'],
};
const keys = ({ records }) => [...records.keys()].sort();

test('children are read for each parent, to any depth, under composite keys', async () => {
  const notes = { name: 'notes', parent: 'lines', url: `${API}/notes?sku={parent.item.sku}` };
  const connection = connect({ streams: [ORDERS, LINES, notes] }, ({ path, query }) => {
    if (path === '/orders') return [{ id: 'a:b' }, { id: 'c/d' }];
    if (path === '/notes') return [{ id: query.sku }];
    return [{ line: 1, item: { sku: 'x&y' } }, { line: 2 }];
  });
  const job = await connection.run();
  expect(keys(connection)).toEqual([
    'lines a\\:b:1',
    'lines a\\:b:2',
    'lines c/d:1',
    'lines c/d:2',
    'notes x&y',
    'orders a:b',
    'orders c/d',
  ]);
  expect(connection.calls.map(({ url }) => url.slice(API.length))).toEqual([
    '/orders',
    '/orders/a%3Ab/lines',
    '/orders/c%2Fd/lines',
    '/notes?sku=x%26y',
  ]);
  expect(job.rejected[0]).toEqual({
    label: 'notes of a\\:b:2',
    cause: 'Its parent has no "item.sku"',
  });
  expect(job.wholeKinds).toEqual(['orders', 'lines', 'notes']);
});

test("a parent's value keeps its type in a body, and cannot break out of quotes", async () => {
  const url = `${API}/search?$filter=name eq '{parent.name}'`;
  const body = {
    query: '{ find(name: "{parent.name}") { id } }',
    variables: { id: '{parent.id}' },
  };
  const connection = connect(
    { streams: [ORDERS, { name: 'hits', parent: 'orders', url, body }] },
    ({ path }) => (path === '/orders' ? [{ id: 7, name: `O'Hara "{account}"` }] : []),
  );
  await connection.run();
  expect(connection.calls[1]).toMatchObject({
    method: 'POST',
    query: { $filter: `name eq 'O''Hara "{account}"'` },
    body: { query: '{ find(name: "O\'Hara \\"{account}\\"") { id } }', variables: { id: 7 } },
  });
});

test('paging and the watermark go in the body, where a cursor may be a list', async () => {
  const settings = {
    body: { query: { match_all: {} } },
    items: 'hits.hits',
    paging: {
      kind: 'cursor',
      param: 'search_after',
      next: 'hits.hits.-1.sort',
      size: 2,
      sizeParam: 'size',
    },
    watermark: { param: 'filter.seq.gte', field: 'id' },
  };
  const connection = connect(settings, ({ body: { search_after: [after] = [-1] } }) => ({
    hits: {
      hits: rows(3)
        .slice(after + 1, after + 3)
        .map(({ id }) => ({ id, sort: [id, 'x'] })),
    },
  }));
  await connection.run();
  await connection.run();
  expect(stored(connection)).toHaveLength(3);
  expect(connection.calls[4]).toMatchObject({
    url: `${API}/rows`,
    body: {
      query: { match_all: {} },
      size: 2,
      search_after: [1, 'x'],
      filter: { seq: { gte: 1 } },
    },
  });
});

describe("under a parent's watermark", () => {
  const orders = { ...ORDERS, watermark: { param: 'since', field: 'id', overlap: 0 } };
  const shop =
    (linesOf) =>
    ({ path, query: { since = 0 } }) =>
      path === '/orders' ? rows(3).slice(since) : linesOf(Number(path.split('/')[2]));

  test('the children of unchanged parents are read too, unless they are declared not to change', async () => {
    for (const [onlyChangedParents, expected] of [
      [false, ['lines 0:2', 'lines 2:2']],
      [true, ['lines 2:2']],
    ]) {
      let line = 1;
      const connection = connect(
        { streams: [orders, { ...LINES, onlyChangedParents }] },
        shop((id) => (id === 1 && line === 2 ? new Raw(404) : [{ line }])),
      );
      await connection.run();
      line = 2;
      expect(await connection.run()).toMatchObject({ failures: [], wholeKinds: [] });
      expect(keys(connection).filter((it) => it.endsWith(':2'))).toEqual(expected);
    }
  });

  test('a child that fails holds the watermark back', async () => {
    const connection = connect(
      { streams: [orders, LINES] },
      shop((id) => (id === 0 ? new Raw(404) : [])),
    );
    expect((await connection.run()).failures).toMatchObject([{ task: 'page 1 of lines of 0' }]);
    expect(connection.memories.size).toBe(0);
  });
});

test('a stream that shows only recent rows has no deletions, nor have its children', async () => {
  const streams = [
    { ...ORDERS, trackDeletions: false },
    LINES,
    { name: 'shops', url: `${API}/shops` },
  ];
  expect((await connect({ streams }, () => []).run()).wholeKinds).toEqual(['shops']);
});

test.each([
  ['iso-8859-1', Buffer.from('[{"id":"São"}]', 'latin1'), 'São'],
  ['windows-1252', Buffer.from('[{"id":"\x80"}]', 'latin1'), '€'],
  ['"UTF-16LE"', Buffer.from('\ufeff[{"id":"São"}]', 'utf16le'), 'São'],
  ['ISO-8859-1', Buffer.from('[{"id":"São"}]'), 'São'],
  ['utf-8', Buffer.from('\ufeff[{"id":"São"}]'), 'São'],
  ['utf-8', Buffer.from('[{"id":"São"}]', 'latin1'), undefined],
])('JSON declared as %s is read as written, or not at all', async (charset, bytes, id) => {
  const headers = { 'content-type': `application/json; charset=${charset}` };
  const connection = connect({}, () => new Raw(200, bytes, headers));
  expect((await connection.run()).failures).toHaveLength(id ? 0 : 1);
  expect(stored(connection)).toEqual(id ? [{ id }] : []);
});

test('a 403 is a rate limit only if its body has the declared text', async () => {
  const answer = ({ number }) =>
    number < 5 ? new Raw(403, { reason: 'userRateLimitExceeded' }) : rows(1);
  expect((await connect({ rateLimitText: 'ratelimitexceeded' }, answer).run()).failures).toEqual(
    [],
  );
  expect((await connect({ rateLimitText: 'quota' }, answer).run()).failures).toEqual([
    { task: undefined, cause: 'HTTP 403 from /rows', explanation: 'userRateLimitExceeded' },
  ]);
});

test.each([
  ['settings.url', {}],
  ['settings.url', { url: `${API}/{shop}` }],
  ['settings.paging', { streams: [ORDERS], paging: { kind: 'page' } }],
  ['settings.method', { url: API, method: 'GET', body: {} }],
  ['settings.streams.1.name', { streams: [ORDERS, ORDERS] }],
  ['settings.streams.0.parent', { streams: [LINES, ORDERS] }],
  ['settings.streams.0.parent', { streams: [{ ...LINES, parent: 'lines' }] }],
  ['settings.streams.0.parent', { streams: [{ ...LINES, parent: undefined }] }],
  ['settings.streams.1.url', { streams: [ORDERS, { ...LINES, url: API }] }],
  [
    'settings.watermark.template',
    {
      url: `${API}?q=name eq 'a'`,
      watermark: { param: 'q', field: 'at', template: 'at ge {watermark}' },
    },
  ],
  ['secrets.username', { url: API, auth: { kind: 'basic' } }],
])('%s is refused in %j', (field, settings) => {
  const complaints = http.check({ settings: http.settings.parse(settings), secrets: {} });
  expect(Object.keys(complaints).filter((it) => complaints[it])).toEqual([field]);
});
