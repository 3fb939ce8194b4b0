import { getOfShop } from './api.js';
import { page } from './read-window.js';

jest.mock('./api.js');
jest.mock('./links/grants.js');
jest.mock('./readings.js');

/** Follows a window's tasks through `replies`, each a body or a `[status, body]`. */
async function readWindow(feed, ...replies) {
  const read = { keys: [], rejected: [], pages: 0 };
  let position = { feed, zone: 'UTC', from: '2026-03-01', to: '2026-03-07', page: 1 };
  try {
    while (position) {
      const reply = replies[read.pages++];
      const [status, body = ''] = Array.isArray(reply) ? reply : [200, reply];
      const url = new URL(`http://127.0.0.1/${feed}`);
      getOfShop.mockResolvedValue({
        url,
        status,
        headers: {},
        body: Buffer.from(JSON.stringify(body)),
      });
      const { records, rejected, next } = await page(
        { account: { id: 'm1' }, settings: {} },
        position,
      );
      read.keys.push(...records.map(({ key }) => key));
      read.rejected.push(...rejected);
      position = next && JSON.parse(JSON.stringify(next[0].params));
    }
    return read;
  } catch (error) {
    if (!error.outcome) throw error;
    return error.outcome.kind;
  }
}

const sales = (id, paging) => ({ sales: [{ id }], ...paging });
const payouts = (amounts, paging) => ({
  settlements: amounts.map((it) => ({
    anticipatedPaymentDate: '2026-03-02',
    anticipatedPaymentAmount: it,
  })),
  ...paging,
});
const INVALID_PAGE = [400, { message: 'Invalid page' }];
const EMPTY_WINDOW = [
  [[204]],
  [[404, 'No sales found']],
  [{ sales: null, total: 0, pageCount: 0 }],
];

describe('an empty page', () => {
  test.each([...EMPTY_WINDOW, [INVALID_PAGE], [{ sales: [], pageCount: 5 }]])(
    'before the last promised is retried: %j',
    async (empty) => {
      const first = sales('a', { pageCount: 5 });
      expect(await readWindow('sales', first, empty)).toBe('retry');
      expect(await readWindow('sales', first, sales('b'), empty)).toBe('retry');
    },
  );

  test.each(EMPTY_WINDOW)(
    'that calls a window empty after earlier rows is retried: %j',
    async (empty) => {
      expect(await readWindow('sales', sales('a', { pageCount: 2 }), empty)).toBe('retry');
      expect(await readWindow('sales', sales('a', { hasNextPage: true }), empty)).toBe('retry');
    },
  );

  test('of anticipations is retried too', async () =>
    expect(await readWindow('anticipations', payouts([1], { pageCount: 3 }), [404])).toBe('retry'));

  test.each([
    [{ pageCount: 2 }, INVALID_PAGE],
    [{ pageCount: 2 }, { sales: [], pageCount: 2 }],
    [{}, [204]],
  ])('after %j is the end: %j', async (paging, empty) =>
    expect(await readWindow('sales', sales('a', paging), empty)).toMatchObject({
      keys: ['a'],
      pages: 2,
    }),
  );
});

describe('a window with fewer sales than its total', () => {
  const paging = { total: 3, pageCount: 2 };
  const first = { sales: [{ id: 'a' }, { id: 'b' }], ...paging };

  test('is read again, and then fails, even if a repeat makes up the number', async () => {
    const slid = [first, sales('b', paging)];
    expect(await readWindow('sales', ...slid, ...slid)).toBe('fail');
  });

  test('passes if the second reading is whole', async () => {
    const read = await readWindow('sales', first, sales('b', paging), first, sales('c', paging));
    expect([...new Set(read.keys)]).toEqual(['a', 'b', 'c']);
  });
});

describe('anticipations', () => {
  async function read(paging, ...pages) {
    const result = await readWindow('anticipations', ...pages.map((it) => payouts(it, paging)));
    return result.pages ? { ...result, keys: new Set(result.keys).size } : result;
  }

  test.each([
    [{ size: 2 }, [[1, 2], [3, 4], [5]], 5],
    [{ size: 2 }, [[1, 2], []], 2],
    [{ size: 2, hasNextPage: false }, [[1, 2]], 2],
    [{}, [[1, 2]], 2],
  ])('paged with %j are read to the end of %j', async (paging, pages, keys) =>
    expect(await read(paging, ...pages)).toEqual({ keys, rejected: [], pages: pages.length }),
  );

  test('fail if iFood ignores the page', async () => {
    expect(await read({ size: 2 }, [1, 2], [1, 2])).toBe('fail');
    expect(await read({ size: 1 }, [1], [1])).toBe('fail');
  });

  test('repeated beyond a page size count once, while equal payments each count', async () => {
    const paging = { size: 2, pageCount: 2 };
    expect(await read(paging, [1, 2], [2, 3, 4])).toMatchObject({ keys: 4, rejected: [] });
    expect(await read(paging, [1, 2], [2, 2, 3])).toMatchObject({ keys: 4, rejected: [] });
  });

  test.each([[[2, 3]], [[3, 1]]])(
    'that may be repeats or equal payments count once, and are reported: %j',
    async (second) =>
      expect(await read({ size: 2, pageCount: 2 }, [1, 2], second)).toMatchObject({
        keys: 3,
        rejected: [{ cause: { text: expect.stringMatching(/2026-03-02 .* counted once/) } }],
      }),
  );
});
