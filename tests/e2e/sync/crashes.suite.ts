import { setTimeout as sleep } from 'node:timers/promises';
import { isCluster } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';
import { withRedis } from '../support/messages.js';
import { accounts, gate, oneItem, provider } from '../support/provider.js';

/** A cluster's tasks cost several times as much, so it gets fewer. */
const TASKS = isCluster ? 4000 : 10_000;

export function crashes(catraca) {
  const { api } = catraca;
  const workers = () => catraca.of('sync');

  test(`${TASKS} tasks with workers killed 10 times: every record once, and only calls in flight repeat`, async () => {
    const AT_ONCE = 50;
    let allowed = 0;
    let resumed = gate();
    const source = await provider(async (call) => {
      while (call.number >= allowed) await resumed.opened;
      return oneItem(call);
    });
    const allow = (count) => {
      allowed = count;
      const waiting = resumed;
      resumed = gate();
      waiting.open();
    };
    const limits = [{ kind: 'concurrency', limit: AT_ONCE }];
    const job = await api.startJob(
      await api.connect(source.connection({ accounts: accounts(TASKS), limits })),
    );

    // The provider holds its replies back at each step, so that no kill can come after the end.
    const step = TASKS * 0.09;
    for (let kill = 1; kill <= 10; kill += 1) {
      allow(kill * step);
      await eventually(
        () => expect(source.calls.length).toBeGreaterThan((kill - 1 / 3) * step),
        60_000,
        5,
      );
      await workers()[kill % workers().length].restart();
    }
    allow(Infinity);

    expect(await api.jobEnds(job)).toMatchObject({
      status: 'completed',
      progress: { current: TASKS, total: TASKS, percentage: 100 },
      records: { created: TASKS, updated: 0, unchanged: 0 },
    });
    const results = await api.results(job);
    expect(results.map(({ key }) => key).sort()).toEqual(
      accounts(TASKS)
        .map(({ id }) => id)
        .sort(),
    );
    expect(source.calls.length - TASKS).toBeLessThanOrEqual(10 * AT_ONCE);
  }, 300_000);

  test('a worker frozen past its lease and resumed changes nothing', async () => {
    const [frozen, ...others] = workers();
    await Promise.all(others.map((it) => it.stop()));
    const firstReply = gate();
    const source = await provider(async () => {
      if (source.calls.length > 1) return [{ id: 'x', by: 'successor' }];
      await firstReply.opened;
      return [{ id: 'x', by: 'frozen' }, { id: 'y' }];
    });
    const job = await api.startJob(await api.connect(source.connection()));
    await eventually(() => expect(source.calls).toHaveLength(1));
    frozen.freeze();
    firstReply.open();
    try {
      await Promise.all(others.map((it) => it.start()));
      // Embedded has no other worker to take over, so the late reply counts, once.
      await (isCluster ? api.at(others[0]).jobEnds(job) : sleep(2500));
    } finally {
      frozen.thaw();
    }
    await api.jobEnds(job);
    expect(await frozen.stop()).toBe(0);
    await frozen.start();

    const expected = isCluster
      ? [{ id: 'x', by: 'successor' }]
      : [{ id: 'x', by: 'frozen' }, { id: 'y' }];
    expect((await api.results(job)).map(({ version, data }) => [version, data])).toEqual(
      expected.map((data) => [1, data]),
    );
    expect((await api.status(job)).progress.current).toBe(1);
    expect(source.calls).toHaveLength(isCluster ? 2 : 1);
  });

  if (isCluster) {
    test("a worker that resumes while its task's successor is still at work changes nothing", async () => {
      const [frozen, ...others] = workers();
      await Promise.all(others.map((it) => it.stop()));
      const replies = { frozen: gate(), successor: gate() };
      const source = await provider(async () => {
        const by = source.calls.length > 1 ? 'successor' : 'frozen';
        await replies[by].opened;
        return [{ id: 'x', by }];
      });
      const job = await api.startJob(await api.connect(source.connection()));
      await eventually(() => expect(source.calls).toHaveLength(1));
      frozen.freeze();
      replies.frozen.open();
      try {
        await Promise.all(others.map((it) => it.start()));
        await eventually(() => expect(source.calls).toHaveLength(2));
      } finally {
        frozen.thaw();
      }
      // A worker that stops has first tried to store the replies that it holds.
      expect(await frozen.stop()).toBe(0);
      replies.successor.open();
      await frozen.start();

      await api.jobEnds(job);
      expect(await api.results(job)).toMatchObject([{ version: 1, data: { by: 'successor' } }]);
    });
  }

  test('a restart during a quota wait keeps every result, and neither repeats a call nor resets the quota', async () => {
    const source = await provider(oneItem);
    const hourly = (limit) => [{ kind: 'rolling', limit, window: '1h' }];
    const name = await api.connect(
      source.connection({ accounts: accounts(500), limits: hourly(425) }),
    );
    const job = await api.startJob(name);
    const parked = {
      status: 'waiting',
      waiting: { reason: 'quota' },
      progress: { current: 425, total: 500, percentage: 85 },
    };
    const { waiting, estimatedFinishAt, createdAt } = await api.jobReaches(job, parked);
    expect(Date.parse(waiting.until)).toBeGreaterThanOrEqual(Date.parse(createdAt) + 3_600_000);
    expect(estimatedFinishAt >= waiting.until).toBe(true);

    await Promise.all(workers().map((it) => it.restart()));
    expect(await api.results(job)).toHaveLength(425);
    await api.ok('POST', `/jobs/${job}/resume`);
    await api.jobReaches(job, parked);
    expect(source.calls).toHaveLength(425);
    expect(await api.read(`/connections/${name}/quota`)).toMatchObject({
      rules: [{ used: 425, warning: true }],
      queued: 75,
      waiting: { reason: 'quota' },
    });
    expect(await catraca.metric('sync', 'limiter_quota_used_ratio', { connection: name })).toBe(
      workers().length,
    );

    await api.patch(`/connections/${name}`, 1, { limits: hourly(500) });
    expect((await api.jobEnds(job)).status).toBe('completed');
    expect(source.calls).toHaveLength(500);
  });

  test('rows that share a watermark value across a crash all arrive', async () => {
    const STAMP = '2026-03-01T10:00:00Z';
    const rows = Array.from({ length: 30 }, (_, id) => ({ id, changed: STAMP }));
    let crash;
    const source = await provider(async ({ query }) => {
      const offset = Number(query.offset);
      if (offset > 0) await (crash ??= Promise.all(workers().map((it) => it.restart())));
      return rows.filter(({ changed }) => changed > (query.since ?? '')).slice(offset, offset + 10);
    });
    const settings = {
      paging: { kind: 'offset' },
      watermark: { param: 'since', field: 'changed' },
    };
    const name = await api.connect(source.connection({ settings }));
    const job = await api.startJob(name);
    await eventually(() => expect(crash).toBeDefined());
    await crash;
    expect((await api.jobEnds(job)).records.created).toBe(30);

    rows.push({ id: 30, changed: STAMP });
    rows.unshift({ id: 'old', changed: '2026-02-01T10:00:00Z' });
    expect((await api.runJob(name)).records).toMatchObject({ created: 1, unchanged: 30 });
    expect(source.calls.at(-1).query.since).toMatch(/^2026-03-01T09:5\d:\d\dZ$/);
    expect((await api.runJob(name, { full: true })).records).toMatchObject({
      created: 1,
      unchanged: 31,
    });
  });

  test('a task that keeps killing its worker runs alone and fails by name; the other tasks lose nothing', async () => {
    const [worker, ...others] = workers();
    await Promise.all(others.map((it) => it.stop()));
    let deaths = 0;
    const killerCalls = () => source.calls.filter(({ account }) => account === 'killer').length;
    // The other tasks get no reply until the worker has been killed twice.
    const source = await provider((call) =>
      call.account !== 'killer' && deaths >= 2 ? oneItem(call) : undefined,
    );
    const given = [...accounts(3), { id: 'killer' }, ...accounts(3, 'z')];
    const job = await api.startJob(await api.connect(source.connection({ accounts: given })));
    while (deaths < 4) {
      await eventually(() => expect(killerCalls()).toBe(deaths + 1));
      await worker.kill();
      deaths += 1;
      await worker.start();
    }
    expect(await api.jobEnds(job)).toMatchObject({
      status: 'completed_with_failures',
      records: { created: 6 },
      failures: [{ account: 'killer', cause: expect.stringContaining('worker died 4 times') }],
    });
    expect(killerCalls()).toBe(4);
    await catraca.startAll();
  }, 180_000);

  if (!isCluster) return;

  test('a reply that arrives during a database outage longer than its lease is stored afterwards', async () => {
    const reply = gate();
    const source = await provider((call) => reply.opened.then(() => oneItem(call)));
    const job = await api.startJob(await api.connect(source.connection({ accounts: accounts(5) })));
    await eventually(() => expect(source.calls).toHaveLength(5));
    await catraca.servers.mariadb.kill();
    reply.open();
    await sleep(3000);
    await catraca.servers.mariadb.start();
    expect(await api.jobEnds(job)).toMatchObject({ status: 'completed', records: { created: 5 } });
    expect(source.calls).toHaveLength(5);
  });

  test('calls in flight while the database hangs for longer than their lease are not made again', async () => {
    const [, ...others] = workers();
    await Promise.all(others.map((it) => it.stop()));
    const reply = gate();
    const source = await provider((call) => reply.opened.then(() => oneItem(call)));
    const job = await api.startJob(await api.connect(source.connection({ accounts: accounts(5) })));
    await eventually(() => expect(source.calls).toHaveLength(5));
    await Promise.all(others.map((it) => it.start()));
    catraca.servers.mariadb.freeze();
    await sleep(3000);
    catraca.servers.mariadb.thaw();
    await sleep(1000);
    reply.open();
    expect(await api.jobEnds(job)).toMatchObject({ status: 'completed', records: { created: 5 } });
    expect(source.calls).toHaveLength(5);
  });

  test('database connections dropped during a long wait lose nothing', async () => {
    const source = await provider(oneItem);
    const limits = [{ kind: 'rolling', limit: 3, window: '5s' }];
    const job = await api.startJob(
      await api.connect(source.connection({ accounts: accounts(6), limits })),
    );
    await eventually(async () =>
      expect((await api.status(job)).progress.current).toBeGreaterThanOrEqual(3),
    );
    const others =
      "SELECT id FROM information_schema.processlist WHERE user = 'catraca' AND id <> CONNECTION_ID()";
    const connections = await catraca.sql('sync', others);
    expect(connections).not.toEqual([]);
    await Promise.allSettled(connections.map(({ id }) => catraca.sql('sync', `KILL ${id}`)));
    expect(await api.jobEnds(job)).toMatchObject({ status: 'completed', records: { created: 6 } });
    expect(source.calls).toHaveLength(6);
  });

  test('after Redis is flushed, calls wait until an operator lifts the wait', async () => {
    const source = await provider(oneItem);
    const name = await api.connect(
      source.connection({ limits: [{ kind: 'rolling', limit: 5, window: '1h' }] }),
    );
    await api.runJob(name);
    await withRedis(catraca, (redis) => redis.flushall());
    const job = await api.startJob(name);
    await api.jobReaches(job, { status: 'waiting', waiting: { reason: 'quota_unknown' } });
    expect(source.calls).toHaveLength(1);
    await api.ok('POST', '/quotas/lift');
    expect((await api.jobEnds(job)).status).toBe('completed');
  });
}
