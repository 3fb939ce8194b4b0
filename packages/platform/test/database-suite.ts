import 'reflect-metadata';
import { setTimeout as sleep } from 'node:timers/promises';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { isOutage } from '../src/database/database-error.js';
import { migrate } from '../src/database/migrate.js';
import { COLUMN, creatingTables } from '../src/database/migration.js';
import { openDatabase } from '../src/database/open-database.js';

@Entity('things')
class Thing {
  @PrimaryColumn('varchar') id;
  @Column('bigint') count;
  @Column('boolean') isOn;
  @Column('simple-json', { nullable: true }) extra;
}

const columns = {
  id: COLUMN.id,
  count: 'BIGINT NOT NULL',
  isOn: 'BOOLEAN NOT NULL',
  extra: 'MEDIUMTEXT',
};
const schema = {
  name: 'checkin',
  entities: [Thing],
  migrations: [creatingTables('Things1798675200000', { things: { columns } })],
};
const thing = (id, fields = {}) => ({ id, count: 0, isOn: false, extra: null, ...fields });

/** What both dialects must do alike. */
export function databaseSuite(place) {
  let database;
  const find = (ids) => database.read((session) => session.findBy(Thing, 'id', ids));
  const insert = (rows) => database.transaction((session) => session.insert(Thing, rows));
  beforeAll(async () => (database = await openDatabase(place(), schema)));
  afterAll(() => database.close());

  test('values come back as they went in, and ids are compared byte by byte', async () => {
    const rows = [
      thing('a', {
        count: Number.MAX_SAFE_INTEGER,
        isOn: true,
        extra: { text: "'?\\ 🎓", digits: '007' },
      }),
      thing('A', { extra: '123' }),
      thing('a '),
      thing('á'),
      thing('"; --'),
      thing('\\"\'"'),
    ];
    await insert(rows);
    for (const row of rows) expect(await find([row.id])).toEqual([row]);
  });

  test('more rows and bytes than one statement holds are inserted, updated and deleted', async () => {
    const rows = Array.from({ length: 1200 }, (_, n) =>
      thing(`bulk-${n + 1000}`, { extra: 'é'.repeat(10_000) }),
    );
    const ids = rows.map(({ id }) => id);
    await insert(rows);
    const changed = rows.map((row, count) => ({ ...row, count, extra: null }));
    await database.transaction((session) => session.update(Thing, changed, ['count', 'extra']));
    expect(await find(ids)).toEqual(changed);
    await database.transaction((session) => session.delete(Thing, ids));
    expect(await find(ids)).toEqual([]);
  });

  test('transactions at once neither mix nor lose updates, even when they lock in opposite orders', async () => {
    await insert([thing('left'), thing('right')]);
    const outcomes = await Promise.allSettled(
      Array.from({ length: 6 }, (_, n) =>
        database.transaction(async (session) => {
          for (const id of n % 2 ? ['left', 'right'] : ['right', 'left']) {
            const [row] = await session.lock(Thing, [id]);
            await session.update(Thing, [{ id, count: row.count + 1 }], ['count']);
          }
          if (n === 3) throw new Error('changed its mind');
        }),
      ),
    );
    expect(outcomes.flatMap(({ reason }) => reason?.message ?? [])).toEqual(['changed its mind']);
    expect(await find(['left', 'right'])).toMatchObject([{ count: 5 }, { count: 5 }]);
  });

  test('calls that are awaited together run in order, and each gets its own answer', async () => {
    const text = "x'; DELETE FROM checkin_things; -- ?";
    const answers = await database.transaction((session) =>
      Promise.all([
        session.findBy(Thing, 'id', [text]),
        session.insert(Thing, [thing(text)]),
        session.run('UPDATE checkin_things SET count = 7 WHERE id = ?', [text]),
        session.lock(Thing, [text]),
      ]),
    );
    expect(answers).toEqual([[], undefined, 1, [thing(text, { count: 7 })]]);
  });

  test.each([
    ['a statement fails', (session) => session.insert(Thing, [thing('void', { count: null })])],
    ['the work throws', () => Promise.reject(new Error('changed its mind'))],
  ])('when %s beside other calls, none of them is stored', async (_, fail) => {
    const rows = Array.from({ length: 6000 }, (_, n) => thing(`beside-${n}`));
    const work = (session) => Promise.all([fail(session), session.insert(Thing, rows)]);
    await expect(database.transaction(work)).rejects.toThrow();
    expect(await find(rows.map(({ id }) => id))).toEqual([]);
  });

  test("reads, and TypeORM's manager, see the writes that came before them", async () => {
    const seen = await database.transaction(async (session) => {
      const { manager } = session;
      await session.insert(Thing, [thing('ordered')]);
      await manager.update(Thing, { id: 'ordered' }, { count: 1 });
      const [{ count }] = await session.findBy(Thing, 'id', ['ordered']);
      await session.update(Thing, [{ id: 'ordered', count: count + 1 }], ['count']);
      return manager.findOneBy(Thing, { id: 'ordered' });
    });
    expect(seen.count).toBe(2);
  });

  test.each([
    ['the work throws', () => Promise.reject(new Error('changed its mind'))],
    ['a later write fails', (session) => session.insert(Thing, [thing('void', { count: null })])],
    [
      'a later write fails, and the work takes no notice',
      async (session) => {
        await session.insert(Thing, [thing('void', { count: null })]).catch(() => undefined);
        await session.findBy(Thing, 'id', ['void']).catch(() => undefined);
        await session.manager.insert(Thing, thing('later')).catch(() => undefined);
      },
    ],
    [
      'a write that is batched with the commit fails',
      (session) =>
        Promise.all([session.insert(Thing, [thing('void', { count: null })]), session.commit()]),
    ],
    [
      'such a write cannot even be sent',
      (session) =>
        Promise.all([session.insert(Thing, [thing('void', { extra: 1n })]), session.commit()]),
    ],
  ])('a write is not stored when %s', async (_, then) => {
    const work = async (session) => {
      await session.insert(Thing, [thing('earlier')]);
      await then(session);
    };
    await expect(database.transaction(work)).rejects.toThrow();
    expect(await find(['earlier', 'later'])).toEqual([]);
  });

  test.each([
    ['insert', (session) => session.insert(Thing, [thing('void', { count: null })])],
    ['upsert', (session) => session.upsert(Thing, [thing('a', { count: null })])],
    ['update', (session) => session.update(Thing, [{ id: 'a', count: null }], ['count'])],
  ])('an awaited %s fails where it is awaited', async (_, write) => {
    const next = jest.fn();
    const work = (session) => write(session).then(next);
    await expect(database.transaction(work)).rejects.toMatchObject({ failure: 'bad_data' });
    expect(next).not.toHaveBeenCalled();
  });

  test.each([
    ['at once', () => find(['a'])],
    [
      'after a statement',
      (session) => session.lock(Thing, ['a']).then(() => insert([thing('inner')])),
    ],
    [
      'in a helper that first waits for something else',
      async () => {
        const helper = async () => {
          await sleep(1);
          return insert([thing('inner')]);
        };
        await Promise.all([helper()]);
      },
    ],
  ])("a call inside another's callback is refused: %s", async (_, work) => {
    await expect(database.transaction(work)).rejects.toThrow('must not nest');
    await expect(database.read(work)).rejects.toThrow('must not nest');
    expect(await find(['inner'])).toEqual([]);
  });

  test('a callback may start work that uses the database, and may use another database', async () => {
    const other = await openDatabase(place(), { name: 'other', entities: [], migrations: [] });
    let started;
    const answer = await database.transaction(async () => {
      started = sleep(1).then(() => find(['a']));
      await sleep(20);
      return other.read((session) => session.query('SELECT 1 AS one', []));
    });
    await other.close();
    expect(answer).toEqual([{ one: 1 }]);
    expect(await started).toHaveLength(1);
  });

  test('a commit can be batched with the last writes, and no call runs after it', async () => {
    await database.transaction(async (session) => {
      await Promise.all([session.insert(Thing, [thing('last')]), session.commit()]);
      await expect(session.insert(Thing, [thing('too late')])).rejects.toThrow('has ended');
    });
    expect(await find(['last', 'too late'])).toEqual([thing('last')]);
  });

  test("the manager's first write is inside the transaction", async () => {
    const work = async ({ manager }) => {
      await manager.insert(Thing, thing('first'));
      throw new Error('changed its mind');
    };
    await expect(database.transaction(work)).rejects.toThrow('changed its mind');
    expect(await find(['first'])).toEqual([]);
  });

  test('an error says whose fault it is, and quotes no value', async () => {
    await insert([thing('private')]);
    const duplicate = await insert([thing('private')]).catch((error) => error);
    expect(duplicate.failure).toBe('duplicate');
    expect(duplicate.message).toContain('INSERT INTO checkin_things');
    expect(JSON.stringify([duplicate, duplicate.stack])).not.toContain('private');
    await expect(insert([thing('x', { count: null })])).rejects.toMatchObject({
      failure: 'bad_data',
    });
  });

  test.each([
    ['SELECT * FROM gone WHERE id = ?', /gone.*\) on /],
    ['SELECT colour FROM checkin_things WHERE id = ?', /colour.*\) on /],
    ['SELECT id FROM checkin_things a, checkin_things b WHERE a.id = ?', / on SELECT id/],
    ['SELECT id FORM checkin_things WHERE id = ?', / on SELECT id/],
    ['SELECT no_such_function(?)', / on SELECT no_such/],
    ['INSERT INTO checkin_things (id) VALUES (?, 1)', / on INSERT/],
  ])('%s is reported as a mistake, which is no fault of the work', async (sql, message) => {
    database.onBadSql = jest.fn();
    const error = await database.read((it) => it.run(sql, ['private'])).catch((it) => it);
    expect(error).toMatchObject({ failure: 'bad_sql', message: expect.stringMatching(message) });
    expect(error.message).not.toContain('private');
    expect(isOutage(error)).toBe(true);
    expect(database.onBadSql.mock.calls).toEqual([[error]]);
  });

  test('a healthy server is found writable', async () => {
    await expect(database.checkWritable()).resolves.toBeUndefined();
  });

  test('listeners are called after a commit, and not after a rollback', async () => {
    const listener = jest.fn();
    database.listen('news', listener);
    const announce = (then) =>
      database.transaction(async (session) => then(session.notifications.add('news')));
    await expect(announce(() => Promise.reject(new Error('no')))).rejects.toThrow('no');
    expect(listener).not.toHaveBeenCalled();
    await announce(() => undefined);
    expect(listener).toHaveBeenCalledTimes(1);
  });

  test('a database written by a newer release is refused', async () => {
    const later = { name: 'sync', entities: [], migrations: [] };
    const tables = creatingTables('Later1898675200000', { later: { columns } });
    const opened = await openDatabase(place(), { ...later, migrations: [tables] });
    await expect(migrate(Object.assign(opened.source, { migrations: [] }))).rejects.toThrow(
      'newer Catraca',
    );
    await opened.close();
  });
}
