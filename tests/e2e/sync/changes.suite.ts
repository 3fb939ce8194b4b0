import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startOneRoster } from '@catraca/simulators';
import { eventually } from '../support/eventually.js';
import { accounts, provider } from '../support/provider.js';

/** Reads a connection's feed to its end. */
export async function readFeed(api, name, cursor = '', limit = 1000) {
  const read = { items: [], removed: [], cursor };
  for (let hasMore = true; hasMore;) {
    const after = read.cursor && `&cursor=${read.cursor}`;
    const page = await api.read(`/connections/${name}/changes?limit=${limit}${after}`);
    read.items.push(...page.items);
    read.removed.push(...page.removed);
    ({ hasMore, nextCursor: read.cursor } = page);
  }
  return read;
}

export const STALE = { status: 409, body: { reason: 'stale_cursor' } };

export function changes(catraca) {
  const { api } = catraca;

  test.concurrent('gives each changed or deleted record once, in the order of change', async () => {
    let rows = accounts(20);
    const name = await api.connect((await provider(() => rows)).connection());
    const empty = await readFeed(api, name);
    expect(empty).toEqual({ items: [], removed: [], cursor: expect.any(String) });

    await api.runJob(name);
    const first = await readFeed(api, name, empty.cursor, 7);
    expect(first.items).toMatchObject(await api.lines(`/connections/${name}/records`));
    await api.runJob(name);
    expect(await readFeed(api, name, first.cursor)).toEqual({ ...first, items: [] });

    rows = [...accounts(19).with(3, { id: 'a3', paid: true }), { id: 'new' }];
    await api.runJob(name);
    expect((await readFeed(api, name, first.cursor, 1)).items).toMatchObject([
      { id: first.items[3].id, key: 'a3', version: 2, data: { paid: true }, deletedAt: null },
      { key: 'new', version: 1 },
      { key: 'a19', version: 2, deletedAt: expect.any(String) },
    ]);
    expect((await readFeed(api, name)).items).toHaveLength(21);
  });

  test.concurrent(
    'a reader that keeps up with overlapping jobs ends with what is stored',
    async () => {
      const server = await provider(({ number }) => accounts(5).map((it) => ({ ...it, number })));
      const name = await api.connect(server.connection({ accounts: accounts(30) }));
      let isRunning = true;
      const jobs = Promise.all([1, 2, 3].map(() => api.runJob(name))).finally(() => {
        isRunning = false;
      });
      const copy = new Map();
      for (let cursor = '', isLast = false; !isLast;) {
        isLast = !isRunning;
        const read = await readFeed(api, name, cursor, 20);
        for (const { id, ...record } of read.items) {
          expect(record.version).toBeGreaterThan(copy.get(id)?.version ?? 0);
          copy.set(id, record);
        }
        cursor = read.cursor;
      }
      await jobs;
      const stored = await api.lines(`/connections/${name}/records`);
      expect(stored).toHaveLength(150);
      expect(new Set(copy.values())).toEqual(new Set(stored));
    },
  );

  test.concurrent('a page of large records ends early, and says that there is more', async () => {
    const text = 'x'.repeat(3 * 2 ** 20);
    const server = await provider(({ account }) => [{ id: account, text }]);
    const name = await api.connect(server.connection({ accounts: accounts(3) }));
    await api.runJob(name);
    const { items, hasMore, nextCursor } = await api.read(`/connections/${name}/changes`);
    expect([items.length, hasMore]).toEqual([2, true]);
    expect((await readFeed(api, name, nextCursor)).items).toHaveLength(1);
  });

  test.concurrent(
    'refuses a mistyped cursor, and one of a connection that was made again',
    async () => {
      const fields = (await provider(() => accounts(2))).connection();
      const name = await api.connect(fields);
      const unused = await readFeed(api, name);
      await api.runJob(name);
      const used = await readFeed(api, name);
      expect(await api.get(`/connections/${name}/changes?cursor=17`)).toMatchObject({
        status: 400,
        body: { errors: [{ field: 'cursor' }] },
      });
      await api.ok('DELETE', `/connections/${name}`);
      await api.runJob(await api.connect({ ...fields, name }));
      for (const { cursor } of [unused, used]) {
        expect(await api.get(`/connections/${name}/changes?cursor=${cursor}`)).toMatchObject(STALE);
      }
    },
  );

  test("an erased student's record leaves the feed, and readers get only its id", async () => {
    const roster = await startOneRoster({ students: 2, callsPerSecond: 100 });
    roster.users.forEach((user, n) => (user.identifier = `followed-${n}`));
    const name = await api.connect(roster.connection);
    await api.runJob(name).finally(() => roster.close());
    const before = await readFeed(api, name);
    const { id, kind } = before.items.find(({ key }) => key === roster.users[0].sourcedId);
    await eventually(async () => {
      const [student] = await api.all('/students?matricula=followed-0');
      await api.ok('POST', `/students/${student.id}/erase`);
    });
    const told = await eventually(async () => {
      const read = await readFeed(api, name, before.cursor);
      expect(read).toMatchObject({ items: [], removed: [{ id }] });
      return read;
    });
    expect(told.removed).toEqual([{ id, kind }]);
    expect((await readFeed(api, name, told.cursor)).removed).toEqual([]);
    expect(await readFeed(api, name)).toMatchObject({
      items: [{ key: roster.users[1].sourcedId }],
      removed: [],
    });
  });

  test('the command prints exact numbers, and goes on from its cursor file', async () => {
    let body = '[{"id":"a","total":10.50}]';
    const server = await provider((_, response) => void response.end(body));
    const name = await api.connect(server.connection());
    const file = join(catraca.folder, 'cursor');
    const printed = async () => {
      await api.runJob(name);
      const { stdout } = await catraca.cli('sync', [
        'connection',
        'changes',
        name,
        '--cursor-file',
        file,
      ]);
      return stdout.trim().split('\n');
    };
    expect(await printed()).toEqual([expect.stringContaining('"total":10.50')]);
    body = '[{"id":"a","total":10.50},{"id":"b"}]';
    expect(await printed()).toEqual([expect.stringContaining('"key":"b"')]);
    const kept = (await readFile(file, 'utf8')).trim();
    expect((await readFeed(api, name, kept)).items).toEqual([]);
    const nowhere = ['connection', 'changes', name, '--cursor-file', join(file, 'below')];
    expect(await catraca.cli('sync', nowhere)).toMatchObject({
      stdout: '',
      stderr: expect.stringMatching(/^The place cannot be kept in/),
    });
  });
}
