import { connect, Raw, rows, stored } from './run-job.js';

const causes = ({ failures }) => failures.map(({ cause }) => cause);
const PAGED = { items: 'rows', paging: { kind: 'page' } };
const CURSOR = { items: 'rows', paging: { kind: 'cursor', next: 'next' } };
const tenFrom = (all, from) => all.slice(Number(from), Number(from) + 10);

async function expectWhole(settings, count, answer) {
  const connection = connect(settings, answer);
  expect(causes(await connection.run())).toEqual([]);
  expect(stored(connection)).toEqual(rows(count));
  return connection;
}

describe.each([
  ['a 400', new Raw(400, { error: 'No such page' })],
  ['a 404', new Raw(404)],
  ['a null list', { rows: null }],
  ['an absent list', {}],
])('%s past the last page', (_, ending) => {
  const byPage =
    (count, envelope = () => ({})) =>
    ({ query: { page } }) => {
      const found = tenFrom(rows(count), (page - 1) * 10);
      return found.length > 0 ? { rows: found, ...envelope(Number(page)) } : ending;
    };
  const byCursor =
    (count) =>
    ({ query: { cursor = 'c0' } }) => {
      const from = Number(cursor.slice(1));
      return from < count ? { rows: tenFrom(rows(count), from), next: `c${from + 10}` } : ending;
    };

  test('ends a list whose last page was short', async () => {
    await expectWhole(PAGED, 25, byPage(25));
    await expectWhole(CURSOR, 25, byCursor(25));
    await expectWhole({ ...PAGED, paging: { kind: 'page', size: 10 } }, 4, byPage(4));
    await expectWhole({ ...CURSOR, paging: { ...CURSOR.paging, size: 10 } }, 4, byCursor(4));
  });

  test('ends a list of full pages whose last said that it was the last', async () => {
    await expectWhole(
      PAGED,
      20,
      byPage(20, () => ({ count: 20 })),
    );
    await expectWhole(
      PAGED,
      20,
      byPage(20, () => ({ total_pages: 2 })),
    );
    await expectWhole(
      PAGED,
      20,
      byPage(20, (page) => ({ next: page < 2 ? '?page=2' : null })),
    );
  });

  test('is a failure if nothing else shows that the list had ended, or a total says that it had not', async () => {
    for (const [settings, answer] of [
      [PAGED, byPage(20)],
      [PAGED, byPage(0)],
      [PAGED, byPage(25, () => ({ total: 40 }))],
      [PAGED, byPage(25, () => ({ has_more: true }))],
      [CURSOR, byCursor(20)],
    ]) {
      expect(causes(await connect(settings, answer).run())).toEqual([
        expect.stringMatching(/HTTP 40|no list/),
      ]);
    }
  });
});

test('an empty first page may lack its list, but not beside an error or rows elsewhere', async () => {
  const outcomeOf = async (body) => causes(await connect({ items: 'rows' }, () => body).run());
  expect(await outcomeOf({ rows: null, total: 0 })).toEqual([]);
  expect(await outcomeOf({ has_more: false })).toEqual([]);
  expect(await outcomeOf({ total: 0, error: 'Later' })).toHaveLength(1);
  expect(await outcomeOf({ orders: rows(3), has_more: false })).toHaveLength(1);
});

test('a last cursor or page that repeats ends a list whose last page was short', async () => {
  const stuckAt =
    (count) =>
    ({ query: { cursor = 0 } }) => ({
      rows: tenFrom(rows(count), cursor),
      next: Number(cursor) + 10 < count ? Number(cursor) + 10 : cursor,
    });
  await expectWhole(CURSOR, 25, stuckAt(25));
  expect(causes(await connect(CURSOR, stuckAt(20)).run())).toEqual([
    expect.stringContaining('repeats a cursor'),
  ]);
  await expectWhole(CURSOR, 20, ({ query: { cursor = 0 } }) => ({
    rows: tenFrom(rows(20), cursor),
    next: Math.min(20, Number(cursor) + 10),
  }));
  await expectWhole(PAGED, 25, ({ query }) => ({
    rows: tenFrom(rows(25), (Math.min(3, query.page) - 1) * 10),
  }));
});

test("the last item's field is a cursor, whether or not the server repeats that item", async () => {
  const settings = { paging: { kind: 'cursor', param: 'after', next: '-1.id' } };
  for (const step of [0, 1]) {
    await expectWhole(settings, 25, ({ query: { after } }) =>
      tenFrom(rows(25), after ? Number(after) + step : 0),
    );
  }
});

test.each([
  ['rows.-1.id', 1],
  ['rows.0.id', 300],
])('a reply too large to parse at once still has its cursor at %s', async (next, step) => {
  const all = rows(700).map((it) => ({ ...it, text: 'x'.repeat(600) }));
  const connection = connect({ items: 'rows', paging: { kind: 'cursor', next } }, ({ query }) => {
    const from = query.cursor ? Number(query.cursor) + step : 0;
    return { rows: all.slice(from, from + 300) };
  });
  expect(causes(await connection.run())).toEqual([]);
  expect(stored(connection)).toEqual(all);
});

describe('a scroll', () => {
  const scroll = (loses) => {
    let at = 0;
    return ({ number, query }) => {
      at = query.cursor ? at + 10 : 0;
      return loses(number) ? new Raw(502) : { rows: tenFrom(rows(45), at), next: 'same' };
    };
  };

  test('is followed while its rows move on', async () => {
    expect(
      (
        await expectWhole(
          CURSOR,
          45,
          scroll(() => false),
        )
      ).calls,
    ).toHaveLength(6);
  });

  test.each([1, 2, 4])('starts again when reply %i is lost', async (lost) => {
    await expectWhole(
      CURSOR,
      45,
      scroll((number) => number === lost),
    );
  });
});

describe.each([400, 404, 410])('a cursor that expires with a %i', (status) => {
  const expiring = (hasExpired) => (call) => {
    const from = Number(call.query.cursor ?? 0);
    if (from === 20 && hasExpired(call)) return new Raw(status, { message: 'Unknown cursor' });
    return { rows: tenFrom(rows(35), from), next: from < 30 ? from + 10 : null };
  };

  test('starts the list again', async () => {
    await expectWhole(
      CURSOR,
      35,
      expiring(({ number }) => number === 2),
    );
  });

  test('fails by name if it keeps expiring, and retry starts the list again', async () => {
    let validFrom = Infinity;
    const connection = connect(
      CURSOR,
      expiring(({ number }) => number < validFrom),
    );
    const job = await connection.run();
    expect(job.failures).toMatchObject([{ task: 'page 3', explanation: 'Unknown cursor' }]);
    validFrom = connection.calls.length + 2;
    expect(causes(await job.retry())).toEqual([]);
    expect(stored(connection)).toEqual(rows(35));
  });
});

test('a cursor that expires after a short page is not taken for the end', async () => {
  const pages = [rows(10), rows(5, 10), rows(10, 15)];
  await expectWhole(CURSOR, 25, ({ number, query: { cursor = 0 } }) =>
    number === 2
      ? new Raw(400, { error: 'The cursor has expired' })
      : { rows: pages[cursor], next: cursor < 2 && Number(cursor) + 1 },
  );
});
