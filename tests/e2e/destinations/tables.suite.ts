import { startOneRoster } from '@catraca/simulators';
import { whileDown } from '../campus/support.js';
import { eventually } from '../support/eventually.js';
import { isPostgres, mirror, pathOf, reaches, sql } from './support.js';

export function tables(catraca, urlOf) {
  const { api } = catraca;
  const run = (...statements) => sql(urlOf(), ...statements);

  test("a user's table of the same name, and another connection's tables, are left alone", async () => {
    await run('CREATE TABLE shared_orders (mine int)', 'INSERT INTO shared_orders VALUES (7)');
    const [first, second] = [
      await mirror(catraca, urlOf(), 'shared'),
      await mirror(catraca, urlOf(), 'Shared.B'),
    ];
    const [view] = await Promise.all([first.pull([{ id: 1 }]), second.pull([{ id: 2 }])]);
    expect(view.tables).toMatchObject([{ kind: 'orders', name: 'shared_orders_2' }]);
    expect(await first.rows('id', 'shared_orders_2')).toEqual([{ id: '1' }]);
    expect(await second.rows('id', 'shared_b_orders')).toEqual([{ id: '2' }]);
    expect(await run('SELECT * FROM shared_orders')).toEqual([{ mine: '7' }]);

    const taken = await api.send('PUT', pathOf('Shared.B'), {
      url: urlOf(),
      tablePrefix: 'shared',
    });
    expect(taken.body).toMatchObject({ code: 'destination_prefix_taken', status: 422 });

    await api.ok('DELETE', pathOf('shared'));
    expect((await api.get(pathOf('shared'))).body.reason).toBe('destination_not_found');
    await first.fetch([{ id: 1 }, { id: 3 }]);
    await second.pull([{ id: 2 }, { id: 4 }]);
    expect(await first.rows('id', 'shared_orders_2')).toEqual([{ id: '1' }]);
    await first.save();
    await first.inStep();
    expect(await first.rows('id', 'shared_orders_2')).toEqual([{ id: '1' }, { id: '3' }]);
  });

  test('what a user drops or empties is filled again, and a table put in its place is not touched', async () => {
    const shop = await mirror(catraca, urlOf(), 'mended');
    const items = [{ id: 0, price: 1.5 }];
    const pullMore = () => items.push({ id: items.length, price: 1.5 }) && shop.fetch(items);
    const expectAll = async () => {
      await shop.inStep();
      expect(await shop.rows('price')).toEqual(items.map(() => ({ price: '1.5' })));
    };
    await shop.pull(items);
    for (const mishap of [
      'DROP TABLE mended_orders',
      'TRUNCATE TABLE mended_orders',
      'ALTER TABLE mended_orders DROP COLUMN price',
      `ALTER TABLE mended_orders ${isPostgres(urlOf()) ? 'ALTER price TYPE' : 'MODIFY price'} int`,
      'DROP TABLE mended__catraca',
    ]) {
      await run(mishap);
      await pullMore();
      await expectAll();
    }

    await run(
      'ALTER TABLE mended_orders RENAME TO mended_old',
      'CREATE TABLE mended_orders (mine int)',
    );
    await pullMore();
    await reaches(api, 'mended', { cause: { code: 'destination_table_replaced' } });
    await run('ALTER TABLE mended_orders ADD price int', 'DROP TABLE mended_orders');
    await expectAll();
    expect(await shop.rows('id', 'mended_old')).toHaveLength(items.length - 1);
  });

  test("a clash with a user's unique index fails, quotes no value and overwrites no row", async () => {
    const shop = await mirror(catraca, urlOf(), 'clash');
    await shop.pull([{ id: 1, code: 987654321 }]);
    await run('CREATE UNIQUE INDEX one_code ON clash_orders (code)');
    await shop.fetch([1, 2].map((id) => ({ id, code: 987654321 })));
    const { cause } = await reaches(api, 'clash', { state: 'failing', lag: { changes: 1 } });
    expect(cause.code).toBe('destination_refused');
    expect(JSON.stringify([cause, catraca.of('sync')[0].log])).not.toContain('987654321');
    expect(await shop.rows('_key, id')).toEqual([{ _key: '1', id: '1' }]);
    await api.ok('DELETE', '/connections/clash');
  });

  test('the tables that a move or a removal leaves behind are dropped on request, and no others', async () => {
    const shop = await mirror(catraca, urlOf(), 'left');
    await shop.pull([{ id: 1 }]);
    await run('CREATE TABLE left_mine (mine int)');
    const names = async () =>
      (
        await run(
          "SELECT table_name AS name FROM information_schema.tables WHERE table_name LIKE 'left%'",
        )
      )
        .map(({ name }) => name)
        .filter((name) => !name.endsWith('__catraca'))
        .sort();
    const dropping = `${pathOf('left')}?dropTables=true`;
    await api.ok('PUT', dropping, { url: urlOf() });
    expect(await names()).toEqual(['left_mine', 'left_orders']);
    await api.ok('PUT', dropping, { url: urlOf(), tablePrefix: 'left_b' });
    await shop.inStep();
    expect(await names()).toEqual(['left_b_orders', 'left_mine']);
    await api.ok('DELETE', dropping);
    expect(await names()).toEqual(['left_mine']);
  });

  test('an erased student leaves the destination, even one that takes no other change', async () => {
    const roster = await startOneRoster({ students: 3, callsPerSecond: 100 });
    try {
      await api.connect({ ...roster.connection, name: 'roster' });
      await api.runJob('roster');
      await api.ok('PUT', pathOf('roster'), { url: urlOf() });
      const [{ name }] = (await reaches(api, 'roster')).tables;
      const keys = async () =>
        (await run(`SELECT _key FROM ${name}`)).map(({ _key }) => _key).sort();
      const [erased, ...others] = roster.users;
      const idsOf = (users) => users.map(({ sourcedId }) => sourcedId).sort();
      expect(await keys()).toEqual(idsOf(roster.users));
      const erase = ({ identifier }) =>
        eventually(async () => {
          const [student] = await api.all(`/students?matricula=${identifier}`);
          await api.ok('POST', `/students/${student.id}/erase`, {});
        });
      await erase(erased);
      await eventually(async () => expect(await keys()).toEqual(idsOf(others)));

      const retyping = isPostgres(urlOf())
        ? [
            `ALTER TABLE ${name} ALTER _version TYPE int`,
            `CREATE VIEW versions AS SELECT _version FROM ${name}`,
          ]
        : [`ALTER TABLE ${name} MODIFY _version text`, `UPDATE ${name} SET _version = 'x'`];
      // A running server might mend the column between the two statements.
      await whileDown(catraca, ['sync'], () => run(...retyping));
      await reaches(api, 'roster', { state: 'failing' });
      await erase(others[0]);
      await eventually(async () => expect(await keys()).toEqual(idsOf(others.slice(1))));
      expect((await api.read(pathOf('roster'))).state).toBe('failing');
    } finally {
      await roster.close();
    }
  });
}
