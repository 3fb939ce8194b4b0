import { isCluster } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { follow } from '../support/messages.js';
import { accounts, gate, provider } from '../support/provider.js';

const paged = { items: 'items', paging: { kind: 'cursor', param: 'page', next: 'next' } };
const pageOf = (pages, { page = '0' }) => ({
  items: pages[page],
  next: Number(page) + 1 < pages.length ? String(Number(page) + 1) : null,
});

export function trueRecords(catraca) {
  const { api } = catraca;
  const records = (name) => api.lines(`/connections/${name}/records`);
  const deletedKeys = async (name) =>
    (await records(name)).filter(({ deletedAt }) => deletedAt !== null).map(({ key }) => key);

  /** A connection that has stored 20 rows. `source.rows` is what the next job finds. */
  async function synced(fields = {}) {
    const source = { rows: accounts(20) };
    const server = await provider(() => source.rows);
    const name = await api.connect(server.connection(fields));
    await api.runJob(name);
    return { source, name };
  }

  describe('deletions', () => {
    test.concurrent(
      'a record that is gone is marked once, with an event, and can come back',
      async () => {
        const { source, name } = await synced();
        source.rows = accounts(19);
        expect(await api.runJob(name)).toMatchObject({
          status: 'completed',
          progress: { total: 1 },
          deletions: { marked: 1, held: 0 },
        });
        expect((await api.runJob(name)).deletions.marked).toBe(0);
        const [gone, ...others] = (await records(name)).filter(({ version }) => version > 1);
        expect(others).toEqual([]);
        expect(gone).toMatchObject({ key: 'a19', version: 2, data: { id: 'a19' } });
        expect(Date.parse(gone.deletedAt)).toBe(Date.parse(gone.updatedAt));

        source.rows = accounts(20);
        expect((await api.runJob(name)).records).toMatchObject({ updated: 1, unchanged: 19 });
        expect(await deletedKeys(name)).toEqual([]);
        if (!isCluster) return;
        const topic = await follow(catraca, 'sync.events');
        await eventually(() => {
          const own = topic
            .events()
            .filter(({ data }) => data.connection === name && data.key === 'a19');
          expect([...new Set(own.map(({ type, data }) => `${type} ${data.version}`))]).toEqual([
            'RecordChanged 1',
            'RecordDeleted 2',
            'RecordChanged 3',
          ]);
        }).finally(topic.stop);
      },
    );

    test.concurrent.each([
      ['a failed run', 404, {}],
      ['an empty read', [], {}],
      ['a run with a rejected item', [...accounts(18), { name: 'no id' }], {}],
      ['a connection that turns them off', accounts(19), { trackDeletions: false }],
    ])('%s marks none', async (_, rows, fields) => {
      const { source, name } = await synced(fields);
      source.rows = rows;
      expect((await api.runJob(name)).deletions).toEqual({ marked: 0, held: 0 });
      expect(await deletedKeys(name)).toEqual([]);
    });

    test.concurrent(
      'over a tenth of the records, if over 5, wait for confirmation, which spares those seen since',
      async () => {
        const { source, name } = await synced();
        source.rows = accounts(15);
        expect((await api.runJob(name)).deletions).toEqual({ marked: 5, held: 0 });
        source.rows = accounts(9);
        const job = await api.runJob(name);
        expect(job).toMatchObject({
          status: 'completed_with_failures',
          deletions: { marked: 0, held: 6 },
          failures: [{ cause: expect.stringContaining('6 of 15 records are gone') }],
        });
        await api.ok('POST', `/jobs/${job.id}/retry`);
        expect((await api.jobEnds(job.id)).deletions).toEqual({ marked: 0, held: 6 });

        source.rows = [{ id: 'a9' }];
        await api.runJob(name);
        const confirmed = await catraca.cli('sync', ['job', 'confirm-deletions', job.id]);
        expect(confirmed).toMatchObject({ code: 0, stdout: expect.stringContaining('5 deleted') });
        expect((await deletedKeys(name)).sort()).toEqual(
          accounts(20)
            .slice(10)
            .map(({ id }) => id),
        );
        expect((await api.post(`/jobs/${job.id}/confirm-deletions`)).status).toBe(409);
      },
    );
  });

  test.concurrent.each([
    [
      'in one page',
      [
        [
          { id: 1, v: 1 },
          { id: 1, v: 2 },
        ],
      ],
    ],
    [
      'in two pages',
      [
        [{ id: 1, v: 1 }, { id: 2 }],
        [{ id: 1, v: 2 }, { id: 3 }],
      ],
    ],
  ])('different rows under one key %s are named, in every run', async (_, pages) => {
    const source = await provider(({ query }) => pageOf(pages, query));
    const name = await api.connect(source.connection({ settings: paged }));
    for (let run = 0; run < 2; run += 1) {
      expect(await api.runJob(name)).toMatchObject({
        status: 'completed_with_failures',
        failures: [{ task: 'item 1', cause: expect.stringContaining('Different rows') }],
      });
    }
  });

  test.concurrent('a row that is repeated, or edited between pages, is no failure', async () => {
    const source = await provider(({ query, number }) => {
      const edited = { id: 1, v: number === 0 ? 'old' : 'new' };
      return pageOf(
        [
          [edited, { id: 2 }, { id: 2 }],
          [{ id: 2 }, edited, { id: 3 }],
        ],
        query,
      );
    });
    const name = await api.connect(source.connection({ settings: paged }));
    expect(await api.runJob(name)).toMatchObject({ status: 'completed', records: { created: 3 } });
    expect((await records(name))[0].data).toEqual({ id: 1, v: 'new' });
  });

  test.concurrent(
    'the slower of two jobs neither writes older data, nor deletes or revives a record',
    async () => {
      const slowReply = gate();
      const before = [{ id: 'edited', v: 1 }, { id: 'undone', v: 1 }, { id: 'dropped' }];
      const source = await provider(async ({ number }) => {
        if (number === 0) return before;
        if (number === 2) return [{ id: 'edited', v: 3 }, before[1], { id: 'added' }];
        await slowReply.opened;
        return before.map((row) => ({ ...row, v: 2 }));
      });
      const name = await api.connect(source.connection());
      await api.runJob(name);
      const slow = await api.startJob(name);
      await eventually(() => expect(source.calls).toHaveLength(2));
      await api.runJob(name);
      const newer = await records(name);
      slowReply.open();
      expect(await api.jobEnds(slow)).toMatchObject({ status: 'completed' });
      expect(await records(name)).toEqual(newer);
      expect(await deletedKeys(name)).toEqual(['dropped']);
    },
  );

  describe('a new credential', () => {
    const at = (day) => `2020-01-0${day}T00:00:00Z`;
    const ROWS = {
      'Bearer sandbox': [[{ id: 's1', at: at(8) }], [{ id: 's2', at: at(9) }]],
      'Bearer live': [[{ id: 'l1', at: at(1) }], [{ id: 'l2', at: at(2) }]],
    };
    async function inSandbox(secondPage = () => undefined) {
      const source = await provider(({ headers: { authorization }, query }) => {
        const pages = ROWS[authorization].map((rows) =>
          rows.filter((it) => it.at >= (query.since ?? '')),
        );
        return (
          (query.page && authorization.endsWith('sandbox') && secondPage()) || pageOf(pages, query)
        );
      });
      const settings = { ...paged, watermark: { param: 'since', field: 'at' } };
      const name = await api.connect(
        source.connection({ settings, secrets: { token: 'sandbox' } }),
      );
      const edit = async (version, token) =>
        expect(
          (await api.patch(`/connections/${name}`, version, { secrets: { token } })).status,
        ).toBe(200);
      const liveKeys = async () =>
        (await records(name)).map(({ key }) => key).filter((key) => key.startsWith('l'));
      return { source, name, edit, liveKeys };
    }

    test.concurrent('drops the watermark, which the same one keeps', async () => {
      const { source, name, edit, liveKeys } = await inSandbox();
      await api.runJob(name);
      await edit(1, 'sandbox');
      await api.runJob(name);
      expect(source.calls.at(-1).query.since).toBeDefined();
      await edit(2, 'live');
      await api.runJob(name);
      expect(await liveKeys()).toEqual(['l1', 'l2']);
    });

    test.concurrent.each([
      ['paused', 401],
      ['completed_with_failures', 403],
    ])('starts again a job that was %s in mid-list', async (status, refusal) => {
      const { name, edit, liveKeys } = await inSandbox(() => refusal);
      const job = await api.startJob(name);
      await api.jobReaches(job, { status });
      await edit(1, 'live');
      if (refusal === 403) await api.ok('POST', `/jobs/${job}/retry`);
      expect(await api.jobEnds(job)).toMatchObject({ status: 'completed', failureCount: 0 });
      expect(await liveKeys()).toEqual(['l1', 'l2']);
    });
  });

  test('a large page is stored whole in parts, and a key keeps its NUL', async () => {
    const rows = [...accounts(1700), { id: 'a\0b' }, { id: 'a\0ç' }];
    const name = await api.connect((await provider(() => rows)).connection());
    const job = await api.runJob(name);
    expect(job).toMatchObject({ status: 'completed', records: { created: rows.length } });
    const keys = (lines) => lines.map(({ key }) => key).sort();
    expect(keys(await records(name))).toEqual(rows.map(({ id }) => id).sort());
    expect(keys(await api.results(job.id))).toEqual(keys(await records(name)));
  });
}
