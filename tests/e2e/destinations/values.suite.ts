import { columnsOf, isPostgres, mirror, sql } from './support.js';

export function values(catraca, urlOf) {
  const either = (postgres, mysql) => (isPostgres(urlOf()) ? postgres : mysql);

  test('fields become typed columns with exact values, new ones are added, and deletions are marked', async () => {
    const shop = await mirror(catraca, urlOf(), 'typed');
    const first =
      '{"day":"2024-02-29","id":9007199254740993,"isPaid":true,"lines":[{"price":0.10}],' +
      '"note":null,"paidAt":"2024-01-31T23:30:00.123456-03:00","total":12345678901234567890.10,"zip":"01310"}';
    const view = await shop.pull(`[${first},{"id":2,"total":3},{"id":3},{"id":4}]`);
    expect(view).toMatchObject({ lag: { changes: 0, seconds: 0 }, cause: null, warnings: [] });
    expect(columnsOf(view, 'type')).toEqual({
      day: 'date',
      id: 'integer',
      isPaid: 'boolean',
      lines: 'json',
      paidAt: 'timestamp',
      total: 'decimal',
      zip: 'text',
    });
    expect((await shop.rows('*')).at(-1)).toMatchObject({
      _key: '9007199254740993',
      _version: '1',
      _deleted_at: null,
      _data: first,
      day: '2024-02-29',
      id: '9007199254740993',
      is_paid: either('t', '1'),
      lines: '[{"price":0.10}]',
      paid_at: `2024-02-01 02:30:00.123456${either('+00', '')}`,
      total: '12345678901234567890.10',
      zip: '01310',
    });

    await sql(urlOf(), 'CREATE VIEW typed_sum AS SELECT SUM(total) AS total FROM typed_orders');
    await shop.pull(`[${first},{"id":2,"total":1e-5,"note":"new"},{"id":3}]`);
    expect(await sql(urlOf(), 'SELECT * FROM typed_sum')).toEqual([
      { total: '12345678901234567890.10001' },
    ]);
    expect((await shop.rows('_key, _version, note, _deleted_at')).slice(0, 3)).toEqual([
      { _key: '2', _version: '2', note: 'new', _deleted_at: null },
      { _key: '3', _version: '1', note: null, _deleted_at: null },
      { _key: '4', _version: '2', note: null, _deleted_at: expect.stringMatching(/^\d{4}-/) },
    ]);
  });

  test("a field whose type changes becomes text, with each value in the source's own spelling", async () => {
    const shop = await mirror(catraca, urlOf(), 'changing');
    const old = '{"id":1,"a":true,"b":10.5,"c":"2024-01-31T23:30:00-03:00","d":{"x":1}}';
    await shop.pull(`[${old},{"id":2,"b":1.125}]`);
    await shop.pull(`[${old},{"id":2,"a":"maybe","b":1e5000,"c":"2024-02-30","d":"x"}]`);
    expect(await shop.rows('a, b, c, d')).toEqual([
      { a: 'true', b: '10.5', c: '2024-01-31T23:30:00-03:00', d: '{"x":1}' },
      { a: 'maybe', b: '1e5000', c: '2024-02-30', d: 'x' },
    ]);
  });

  test('each odd name gets a column of its own', async () => {
    const shop = await mirror(catraca, urlOf(), 'names');
    const long = 'long'.repeat(40);
    const fields = [
      ...['Name', 'name', 'NAME', 'name ', 'name_2', `${long}1`, `${long}2`, '_key', '_data', ''],
      ...['xmin', 'DB_ROW_ID', 'select', 'constructor', 'preço', '日本', '中国', '1st', 'a\0b'],
      ...['x"; DROP TABLE names_orders; --', 'y`) ? $1 \\'],
    ];
    const item = Object.fromEntries(fields.map((field, n) => [field, `value ${n} ' ? \\ 😀`]));
    const names = columnsOf(await shop.pull([{ id: 1, ...item }, { id: 2 }]), 'name');
    expect(names).toMatchObject({ name: 'name', name_2: 'name_2', preço: 'preco' });
    const [full, empty] = await shop.rows('*');
    expect(fields.map((field) => full[names[field]])).toEqual(fields.map((field) => item[field]));
    expect(fields.map((field) => empty[names[field]])).toEqual(fields.map(() => null));
  });

  test('keys that look alike stay apart, and huge or broken text is kept', async () => {
    const shop = await mirror(catraca, urlOf(), 'keys');
    const keys = ['a', 'A', 'a ', 'á', 'b\0', 'b\uFFFD', '界'.repeat(255)];
    const huge = "'".repeat(4_000_000);
    const items = [
      ...keys.map((id, n) => ({ id, n })),
      { id: 'huge', n: 7, note: huge },
      { id: 'broken', n: 8, note: 'x\0y\uD800' },
    ];
    const { warnings } = await shop.pull(items);
    expect(warnings).toMatchObject([{ code: 'destination_text_replaced' }]);
    const rows = (await shop.rows('_key, _data, n, note')).sort((a, b) => a.n - b.n);
    expect(rows.slice(0, 7).map(({ _key }) => _key)).toEqual(
      keys.with(4, either(expect.stringMatching(/^b\uFFFD#/), 'b\0')),
    );
    expect(rows[7].note === huge && JSON.parse(rows[7]._data).note === huge).toBe(true);
    expect(rows[8].note).toBe(either('x\uFFFDy\uFFFD', 'x\0y\uFFFD'));
    expect(JSON.parse(rows[8]._data)).toEqual(items[8]);
  });

  test('fields past the last column are in the JSON, and a warning says so', async () => {
    const shop = await mirror(catraca, urlOf(), 'wide');
    // The longest values that each database keeps in the row itself.
    const item = (id, length, first, count) => ({
      id,
      ...Object.fromEntries(
        Array.from({ length: count }, (_, n) => [`x${first + n}`, 'v'.repeat(length)]),
      ),
    });
    await shop.pull([item('first', 1, 0, 100)]);
    const items = [
      item('first', 1, 0, 100),
      item('界'.repeat(255), 40, 0, 2000),
      item('z', 23, 0, 2000),
    ];
    const view = await shop.pull(items);
    expect(view.warnings).toMatchObject([{ code: 'destination_table_full' }]);
    expect(view.tables[0].columns).toHaveLength(either(250, 150));
    const rows = await shop.rows('_data, x0');
    expect(rows.map(({ _data }) => JSON.parse(_data))).toEqual([items[0], items[2], items[1]]);
    expect(rows.map(({ x0 }) => x0.length)).toEqual([1, 23, 40]);
  });
}
