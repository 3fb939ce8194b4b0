import { createHmac } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isCluster } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { follow } from '../support/messages.js';
import { accounts, gate, oneItem, provider } from '../support/provider.js';

const oneAtOnce = [{ kind: 'concurrency', limit: 1 }];

export function jobs(catraca) {
  const { api } = catraca;

  test.concurrent(
    'two connections with one credential share one budget, and another credential has its own',
    async () => {
      const source = await provider(oneItem);
      const limits = [{ kind: 'rolling', limit: 10, window: '1h' }];
      const start = async (token, fields) =>
        api.startJob(
          await api.connect(
            source.connection({ accounts: accounts(8), secrets: { token }, ...fields }),
          ),
        );
      expect((await api.jobEnds(await start('shared-token', { limits }))).status).toBe('completed');
      const sharer = await start('shared-token', {
        limits: [{ kind: 'rolling', limit: 1000, window: '1s' }],
      });
      await api.jobReaches(sharer, { status: 'waiting', progress: { current: 2 } });
      expect((await api.jobEnds(await start('another-token', { limits }))).status).toBe(
        'completed',
      );
      expect(source.calls).toHaveLength(18);
    },
  );

  test.concurrent('a limit per account holds that account only', async () => {
    const source = await provider(({ account, query }) =>
      account === 'a0' || query.page === '1' ? [{ id: query.page }] : [],
    );
    const limits = [
      { kind: 'calendar', limit: 3, period: 'day', per: 'account', timeZone: zoneAtNoon() },
    ];
    const job = await api.startJob(
      await api.connect(
        source.connection({
          accounts: accounts(4),
          limits,
          settings: { paging: { kind: 'page' } },
        }),
      ),
    );
    await api.jobReaches(job, {
      status: 'waiting',
      waiting: { reason: 'quota' },
      progress: { current: 3 + 3 * 2 },
    });
    expect(source.calls).toHaveLength(9);
  });

  test('a small job is not stuck behind a large one', async () => {
    const source = await provider(({ account, query }) =>
      account === 'endless' || query.page === '1' ? [{ id: query.page }] : [],
    );
    const connect = (list) =>
      api.connect(
        source.connection({
          accounts: list,
          limits: [{ kind: 'rolling', limit: 20, window: '1s' }],
          settings: { paging: { kind: 'page' } },
        }),
      );
    const large = await api.startJob(await connect(accounts(5000)));
    await eventually(() => expect(source.calls).not.toEqual([]));
    const mixed = await api.startJob(await connect([{ id: 'endless' }, { id: 'small' }]));
    await eventually(() => expect(source.calls.map(({ url }) => url)).toContain('/small?page=2'));
    expect(await api.status(large)).toMatchObject({
      status: 'running',
      estimatedFinishAt: expect.any(String),
    });
    expect((await api.status(large)).progress.current).toBeLessThan(1000);
    await Promise.all([large, mixed].map((id) => api.delete(`/jobs/${id}`)));
  });

  test.concurrent(
    'a job answers at once, is readable as it runs, and can be paused, resumed and cancelled',
    async () => {
      const [third, sixth] = [gate(), gate()];
      const source = await provider(async (call) => {
        await { 2: third, 5: sixth }[call.number]?.opened;
        return oneItem(call);
      });
      const job = await api.startJob(
        await api.connect(source.connection({ accounts: accounts(50), limits: oneAtOnce })),
      );
      const steer = async (method, path) => (await api.ok(method, `/jobs/${job}${path}`)).status;
      /** Waits until every worker has handed back its tasks but the one in flight. */
      const settle = () => sleep(1500);

      await eventually(() => expect(source.calls).toHaveLength(3));
      expect(await api.results(job)).toHaveLength(2);
      expect(await steer('POST', '/pause')).toBe('paused');
      await settle();
      third.open();
      await api.jobReaches(job, { status: 'paused', progress: { current: 3 } });
      await settle();
      expect(source.calls).toHaveLength(3);

      await steer('POST', '/resume');
      await eventually(() => expect(source.calls).toHaveLength(6));
      expect(await steer('DELETE', '')).toBe('cancelled');
      await settle();
      sixth.open();
      await api.jobReaches(job, { status: 'cancelled', progress: { current: 6, total: 50 } });
      expect((await api.post(`/jobs/${job}/resume`)).body.reason).toBe('job_finished');
      expect(await api.results(job)).toHaveLength(6);
      expect(source.calls).toHaveLength(6);
    },
  );

  test.concurrent(
    'jobs are listed newest first, by connection and requester, and logged with their ids',
    async () => {
      const source = await provider(() => 404);
      const [name, operator] = await Promise.all([
        api.connect(source.connection()),
        api.issue('operator'),
      ]);
      const traceId = '4bf92f3577b34da6a3ce929d0e0e4736';
      const first = await api.startJob(name);
      const { body } = await operator.post(
        '/jobs',
        { connection: name },
        { traceparent: `00-${traceId}-00f067aa0ba902b7-01` },
      );
      const ids = async (query) => (await api.all(`/jobs?${query}`, 1)).map(({ id }) => id);
      expect(await ids(`connection=${name}`)).toEqual([body.id, first]);
      expect(await ids(`requester=${operator.id}`)).toEqual([body.id]);
      expect(await ids('project=none')).toEqual([]);
      const line = expect.objectContaining({ jobId: body.id, account: 'default', traceId });
      await eventually(() =>
        expect(catraca.of('sync').flatMap(({ log }) => log)).toContainEqual(line),
      );
    },
  );

  test.concurrent(
    'a record gets a new version and an event only when its content changed',
    async () => {
      let json = '[{"id": 1, "a": 1, "b": 2}, {"id": 2}]';
      const source = await provider((_, response) => void response.end(json));
      const name = await api.connect(source.connection());
      await api.runJob(name);
      json = '[{"b": 2, "a": 1, "id": 1}, {"id": 2, "new": true}]';
      const job = await api.runJob(name);
      expect(job.records).toMatchObject({ created: 0, updated: 1, unchanged: 1 });
      expect(await api.lines(`/connections/${name}/records`)).toMatchObject([
        { key: '1', version: 1 },
        { key: '2', version: 2 },
      ]);
      if (!isCluster) return;

      const topic = await follow(catraca, 'sync.events');
      const own = (type) =>
        topic
          .events()
          .filter((it) => it.type === type && it.data.connection === name)
          .map(({ data }) => data);
      await eventually(() => {
        expect(own('JobChanged')).toContainEqual(
          expect.objectContaining({ jobId: job.id, status: 'completed' }),
        );
        expect(
          [...new Set(own('RecordChanged').map(({ key, version }) => `${key}v${version}`))].sort(),
        ).toEqual(['1v1', '2v1', '2v2']);
      }).finally(topic.stop);
    },
  );

  test.concurrent('bad credentials pause the connection and send a signed webhook', async () => {
    const secret = 'dummy-webhook-secret';
    const receiver = await provider(({ number }) => (number === 0 ? 500 : 204));
    const source = await provider((call) =>
      call.headers.authorization === 'Bearer right' ? oneItem(call) : 401,
    );
    const webhook = { url: `${receiver.url}/hook`, secret };
    const name = await api.connect(
      source.connection({
        accounts: accounts(200),
        limits: oneAtOnce,
        secrets: { token: 'wrong' },
        webhook,
      }),
    );
    const job = await api.startJob(name);
    await api.jobReaches(job, {
      status: 'paused',
      waiting: { reason: 'bad_credentials', until: null },
      failures: [],
    });
    await eventually(() => expect(receiver.calls[1].body).toContain('HTTP 401'));
    expect(source.calls.length).toBeLessThan(20);

    await api.patch(`/connections/${name}`, 1, { secrets: { token: 'right' } });
    expect(await api.jobEnds(job)).toMatchObject({
      status: 'completed',
      records: { created: 200 },
    });
    await eventually(() =>
      expect(JSON.parse(receiver.calls[2].body).data).toMatchObject({
        jobId: job,
        status: 'completed',
      }),
    );
    expect(receiver.calls[1].headers['webhook-id']).toBe(receiver.calls[0].headers['webhook-id']);
    for (const { headers, body } of receiver.calls) {
      const signed = `${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`;
      expect(headers['webhook-signature']).toBe(
        `v1,${createHmac('sha256', secret).update(signed).digest('base64')}`,
      );
    }
  });

  test("old tasks are pruned and results stay; a deleted connection's data goes", async () => {
    const source = await provider((call) => {
      if (call.account === 'a0') return 404;
      return call.query.page === '2' ? [] : oneItem(call);
    });
    // The task of a second page has a key, so it is kept until it is pruned.
    const settings = { paging: { kind: 'page' } };
    const [kept, deleted] = [
      await api.connect(source.connection({ accounts: accounts(3), settings })),
      await api.connect(source.connection()),
    ];
    const [old, gone] = [await api.runJob(kept), await api.runJob(deleted)];
    expect((await api.delete(`/connections/${deleted}`)).status).toBe(204);
    expect((await api.get(`/jobs/${gone.id}/results`)).status).toBe(404);
    await catraca.sql('sync', 'UPDATE sync_jobs SET pruneAt = 1 WHERE id = ?', [old.id]);

    const left = `SELECT state FROM sync_tasks WHERE jobId IN (?, ?) UNION ALL SELECT kind FROM sync_records WHERE connectionId NOT IN (SELECT id FROM sync_connections WHERE name IS NOT NULL)`;
    await eventually(
      async () =>
        expect(await catraca.sql('sync', left, [old.id, gone.id])).toEqual([{ state: 'failed' }]),
      60_000,
      1000,
    );
    expect(await api.results(old.id)).toHaveLength(2);
    expect((await api.status(old.id)).failures).toHaveLength(1);
  });
}

/** A zone whose day will not end during the test. */
function zoneAtNoon() {
  const offset = new Date().getUTCHours() - 12;
  return `Etc/GMT${offset < 0 ? '' : '+'}${offset}`;
}
