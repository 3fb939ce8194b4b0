import { naturalId } from '@catraca/connector-kit';
import { connect, Raw, rows, stored } from './run-job.js';

const ALL = rows(25);
const tenFrom = (from, all = ALL) => all.slice(Number(from), Number(from) + 10);
const causes = ({ failures }) => failures.map(({ cause }) => cause);

describe('rows that slide', () => {
  const styles = [
    [{ kind: 'offset' }, (all, { offset }) => tenFrom(offset, all)],
    [{ kind: 'page' }, (all, { page }) => tenFrom((page - 1) * 10, all)],
  ];
  async function missed(paging, answer, at, count) {
    const all = rows(50);
    const connection = connect({ paging }, ({ number, query }) => {
      if (number === at) all.splice(0, count);
      return answer(all, query);
    });
    expect(causes(await connection.run())).toEqual([]);
    return all.filter(({ id }) => !connection.records.has(`item ${id}`)).length;
  }

  test.each(styles)(
    'under %j are all read, however many go and whenever',
    async (paging, answer) => {
      for (const count of [1, 6, 10, 23, 45]) {
        for (const at of [1, 2, 3, 4, 5]) expect(await missed(paging, answer, at, count)).toBe(0);
      }
      expect(await missed({ ...paging, appendOnly: true }, answer, 1, 6)).toBe(6);
    },
  );

  test.each(styles)(
    'under %j, rows that differ in every reply still line up',
    async (paging, answer) => {
      const connection = connect({ paging }, ({ number, query }) =>
        answer(ALL, query).map((row) => ({ ...row, servedAt: number })),
      );
      expect(causes(await connection.run())).toEqual([]);
      expect(stored(connection)).toHaveLength(25);
    },
  );

  test('a list that is in another order at every call fails by name, and retry starts it again', async () => {
    let isSorted = false;
    const connection = connect({ paging: { kind: 'page' } }, ({ number, query }) =>
      isSorted ? tenFrom((query.page - 1) * 10) : rows(10, number * 10),
    );
    const job = await connection.run();
    expect(causes(job)).toEqual([expect.stringContaining('kept shifting')]);
    isSorted = true;
    expect(causes(await job.retry())).toEqual([]);
  });

  test('an opaque cursor that is an offset is caught by its falling total', async () => {
    const all = rows(40);
    const paging = { kind: 'cursor', next: 'next' };
    const connection = connect(
      { items: 'rows', paging },
      ({ number, query: { cursor = 'c0' } }) => {
        if (number === 2) all.splice(0, 7);
        const from = Number(cursor.slice(1));
        return {
          rows: tenFrom(from, all),
          total: all.length,
          next: from + 10 < all.length && `c${from + 10}`,
        };
      },
    );
    expect(causes(await connection.run())).toEqual([]);
    expect(stored(connection)).toEqual(rows(40));
  });

  test('a server that takes only whole pages as offsets is read without an overlap', async () => {
    const rounding = ({ query }) => tenFrom(query.offset - (query.offset % 10));
    const refusing = ({ query }) =>
      query.offset % 10 && query.offset < 25 ? new Raw(400) : tenFrom(query.offset);
    for (const answer of [rounding, refusing]) {
      const connection = connect({ paging: { kind: 'offset' } }, answer);
      expect(causes(await connection.run())).toEqual([]);
      expect(stored(connection)).toEqual(ALL);
    }
  });

  test('a page number given as an offset is not taken for a short list', async () => {
    const connection = connect({ paging: { kind: 'offset' } }, ({ query }) =>
      tenFrom(query.offset * 10),
    );
    expect(causes(await connection.run())).toEqual([expect.stringContaining('never lined up')]);
  });
});

describe('a reply that plainly has more', () => {
  const first = tenFrom(0);
  const settings = [
    undefined,
    { kind: 'cursor', next: 'misspelt' },
    { kind: 'link', next: 'misspelt' },
  ];

  test.each([
    ['"next"', { next: '/rows?page=2' }],
    ['"meta.next_cursor"', { meta: { next_cursor: 'abc' } }],
    ['"@odata.nextLink"', { '@odata.nextLink': '/rows?$skip=10' }],
    ['"nextPageToken"', { nextPageToken: 'abc' }],
    ['"paging.next"', { paging: { next: { after: '10' } } }],
    ['"links.1"', { links: [{ rel: 'self' }, { rel: 'next', href: '/2' }] }],
    ['"offset"', { offset: 'itr1/rec2' }],
    ['"cursor"', { cursor: 'abc' }],
    ['"has_more"', { has_more: true }],
    ['"pageInfo.hasNextPage"', { pageInfo: { hasNextPage: true } }],
    ['"done"', { done: false }],
    ['"total_pages"', { total_pages: 3 }],
    ['10 of 25 items, going by "total"', { total: 25 }],
    ['10 of 25 items, going by "@odata.count"', { '@odata.count': '25' }],
    ['the Link header', {}, { link: '</rows?page=2>; rel="next"' }],
    ['the x-total-count header', {}, { 'x-total-count': '25' }],
  ])('by %s keeps its rows, and no watermark', async (sign, envelope, headers = {}) => {
    for (const paging of settings) {
      const connection = connect(
        { items: 'rows', paging, watermark: { param: 'since', field: 'id' } },
        () => new Raw(200, { rows: first, ...envelope }, headers),
      );
      const job = await connection.run();
      expect(causes(job)).toEqual([expect.stringContaining(sign)]);
      expect([stored(connection), connection.memories.size, job.wholeKinds]).toEqual([
        first,
        0,
        [],
      ]);
    }
  });

  test.each([
    { next: null, total: 10, count: 10, has_more: false, total_pages: 1 },
    { pageInfo: { hasNextPage: false, endCursor: 'abc' } },
    { _scroll_id: 'abc', total: { value: 10, relation: 'eq' } },
    { nextSyncToken: 'abc', nextBillingDate: '2026-01-01', offset: 0 },
    { shop: { total: 9000, next: 'Monday' }, tags: { count: 50 } },
  ])('is not seen in %j', async (envelope) => {
    const job = await connect({ items: 'rows' }, () => ({ rows: first, ...envelope })).run();
    expect(causes(job)).toEqual([]);
  });

  test('is all that is wanted under the paging "none"', async () => {
    const settings = { items: 'rows', paging: { kind: 'none' } };
    expect(causes(await connect(settings, () => ({ rows: first, total: 25 })).run())).toEqual([]);
  });

  test('is read whole by a retry once the paging is put right', async () => {
    const connection = connect({ items: 'rows' }, ({ query: { offset = 0 } }) => ({
      rows: tenFrom(offset),
      total: 25,
    }));
    const job = await connection.run();
    connection.edit({ items: 'rows', paging: { kind: 'offset' } });
    expect(causes(await job.retry())).toEqual([]);
    expect(stored(connection)).toEqual(ALL);
  });

  test.each([
    [
      'a misspelt field of the last item',
      { kind: 'cursor', next: 'rows.-1.idd' },
      {},
      'no cursor at',
    ],
    ['a search that shows only its first results', { kind: 'page' }, { total: 5000 }, '10 of 5000'],
  ])('%s is named', async (_, paging, envelope, cause) => {
    const answer = ({ query }) => ({ rows: query.page > 1 ? [] : first, ...envelope });
    const job = await connect({ items: 'rows', paging }, answer).run();
    expect(causes(job)).toEqual([expect.stringContaining(cause)]);
  });
});

test('data beside GraphQL errors is not stored, and a rate limit among them is waited out', async () => {
  const settings = { items: 'data.rows', body: { query: '{ rows { id name } }' } };
  const partial = {
    data: { rows: [{ id: 1, name: null }] },
    errors: [{ message: 'No names today' }],
  };
  const broken = connect(settings, () => partial);
  expect((await broken.run()).failures).toMatchObject([
    { cause: expect.stringContaining('"errors"'), explanation: 'No names today' },
  ]);
  expect(stored(broken)).toEqual([]);

  const throttled = { errors: [{ message: 'Wait', extensions: { code: 'THROTTLED' } }] };
  const busy = connect(settings, ({ number }) =>
    number < 5 ? throttled : { data: { rows: ALL }, errors: [] },
  );
  expect(causes(await busy.run())).toEqual([]);
  expect(stored(busy)).toEqual(ALL);
});

test('a watermark is dropped when the settings that it was taken under change', async () => {
  const settings = { watermark: { param: 'since', field: 'id' } };
  const connection = connect(settings, () => ALL);
  await connection.run();
  await connection.run();
  connection.edit({ ...settings, headers: { 'x-tenant': 'live' } });
  await connection.run();
  expect(connection.calls.map(({ query }) => query.since)).toEqual([undefined, '23', undefined]);
});

test('a page that an earlier release queued is read on, and leaves its watermark', async () => {
  const settings = { paging: { kind: 'offset' }, watermark: { param: 'since', field: 'id' } };
  const connection = connect(settings, ({ query }) => tenFrom(query.offset));
  const params = {
    url: 'http://127.0.0.1/rows?offset=9',
    number: 2,
    itemsBefore: 9,
    previousFingerprint: 'SVRLPk0H8CCTCMM8mHOPCqZt0Yw',
    startedAt: Date.now(),
    mark: '9',
  };
  expect(await connection.run({}, { step: 'page', params })).toMatchObject({
    failures: [],
    wholeKinds: [],
  });
  expect(stored(connection)).toEqual(ALL.slice(9));
  const [name] = connection.memories.keys();
  expect(name).toBe(`watermark:${naturalId('http://127.0.0.1/rows', 'since', 'id')}`);
  connection.memories.set(name, { mark: '20', tookMs: 5 });
  await connection.run();
  expect(connection.calls.at(-1).query.since).toBe('19');
});

test('a cursor that items share is named if the server goes past it, and read whole if not', async () => {
  const all = rows(47).map(({ id }) => ({ id, at: Math.floor(id / 4) }));
  const settings = { paging: { kind: 'cursor', next: '-1.at' } };
  const from =
    (step) =>
    ({ query: { cursor = -1 } }) =>
      tenFrom(
        0,
        all.filter(({ at }) => at >= Number(cursor) + step),
      );
  expect(causes(await connect(settings, from(1)).run())).toEqual([
    expect.stringContaining('share their cursor'),
  ]);
  const inclusive = connect(settings, from(0));
  expect(causes(await inclusive.run())).toEqual([]);
  expect(stored(inclusive)).toEqual(all);
});

test.each([undefined, 'total'])(
  'an offset given as a page number is named (total: %s)',
  async (total) => {
    const connection = connect({ items: 'rows', paging: { kind: 'page', total } }, ({ query }) => ({
      rows: tenFrom(query.page, rows(30)),
      total: 30,
    }));
    expect(causes(await connection.run())).toEqual([expect.stringContaining('not an offset')]);
  },
);

test("a template may replace a first value of its own shape, or repeat the URL's filter", async () => {
  for (const [fixed, template, later] of [
    ['id ge 0', 'id ge {watermark}', 'id ge 23'],
    ['open', 'open and id ge {watermark}', 'open and id ge 23'],
  ]) {
    const watermark = { param: '$filter', field: 'id', template };
    const connection = connect({ url: `http://127.0.0.1/?$filter=${fixed}`, watermark }, () => ALL);
    await connection.run();
    await connection.run();
    expect(connection.calls.map(({ query }) => query.$filter)).toEqual([fixed, later]);
  }
});
