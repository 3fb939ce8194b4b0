import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { makeClass, startOneRoster } from '@catraca/simulators';
import { whileDown } from '../campus/support.js';
import { isCluster } from '../support/deployment.js';
import { dump, runSql } from '../support/dumps.js';
import { eventually } from '../support/eventually.js';
import { readFeed, STALE } from '../sync/changes.suite.js';

export function restoredSync(catraca) {
  const { api } = catraca;
  let roster;
  beforeAll(async () => (roster = await startOneRoster({ students: 3, callsPerSecond: 100 })));
  afterAll(() => roster.close());

  /** Returns the function that restores it. */
  async function dumpSync() {
    const copy = join(catraca.folder, 'dump');
    if (isCluster) {
      const url = catraca.servers.env.DATABASE_URL;
      await dump(url, copy, (await runSql(url, "SHOW TABLES LIKE 'sync\\_%'")).trim().split('\n'));
      return () => runSql(url, `source ${copy}`);
    }
    const file = join(catraca.folder, 'data', 'sync.db');
    await whileDown(catraca, ['sync'], async () => {
      await catraca.sql('sync', 'VACUUM INTO ?', [copy]);
    });
    return () => Promise.all([cp(copy, file), rm(`${file}-wal`, { force: true })]);
  }

  test("check-in follows the roster's next changes, and the feed refuses a cursor of lost ones", async () => {
    const connection = await api.connect(roster.connection);
    const pull = async () => expect((await api.runJob(connection)).status).toBe('completed');
    const becomes = ({ identifier }, fields) =>
      eventually(async () =>
        expect(await api.all(`/students?matricula=${identifier}`)).toMatchObject([fields]),
      );
    const [renamed, returning] = roster.users;
    const group = makeClass(9100);
    const { title } = group;
    roster.classes = [group];
    const nameOfClass = async () => (await api.read(`/classes/${group.classCode}`)).name;
    await pull();
    const kept = await readFeed(api, connection);
    const restore = await dumpSync();

    const newcomer = { ...renamed, sourcedId: 'u-new', identifier: 'new-1' };
    const renumbered = { ...returning, sourcedId: 'u-renumbered', identifier: 'new-2' };
    roster.users.push(newcomer, renumbered);
    Object.assign(renamed, { givenName: 'Before', familyName: 'Restore' });
    returning.status = 'tobedeleted';
    group.title = 'Mistyped';
    await pull();
    await eventually(async () => expect(await nameOfClass()).toBe('Mistyped'));
    await becomes(renamed, { name: 'Before Restore' });
    await becomes(newcomer, { active: true });
    await becomes(returning, { active: false });
    await becomes(renumbered, { active: true });
    const [{ id }] = await api.all('/students?matricula=new-2');
    const feed = `/connections/${connection}/changes`;
    // The second is far behind, but has passed the old places of the records that changed.
    const lost = [
      (await readFeed(api, connection, kept.cursor)).cursor,
      (await api.read(`${feed}?limit=1`)).nextCursor,
    ];
    const expectRefusals = async () => {
      for (const it of lost) expect(await api.get(`${feed}?cursor=${it}`)).toMatchObject(STALE);
    };
    await whileDown(catraca, ['sync'], restore);
    await expectRefusals();

    renamed.givenName = 'After';
    renumbered.identifier = 'new-3';
    Object.assign(newcomer, { givenName: 'Under', familyName: 'Another Id' });
    await pull();
    await becomes(renamed, { name: 'After Restore' });
    await becomes(newcomer, { name: 'Under Another Id', active: true });
    await becomes(renumbered, { id, active: true });

    if (isCluster) {
      // Only Kafka can tell sync of a change that the roster then takes back.
      await eventually(async () => {
        returning.status = 'active';
        group.title = title;
        await pull();
        expect(await nameOfClass()).toBe(title);
        expect(await api.all(`/students?matricula=${returning.identifier}`)).toMatchObject([
          { active: true },
        ]);
      });
    }
    newcomer.status = 'tobedeleted';
    await pull();
    await becomes(newcomer, { active: false });
    renamed.givenName = 'Last';
    await pull();
    // By now the restored copy has numbered more changes than were lost.
    await expectRefusals();
    expect((await readFeed(api, connection, kept.cursor)).items.length).toBeGreaterThanOrEqual(3);
    expect(await api.all('/events/checkin/dead-letters')).toEqual([]);
  });
}
