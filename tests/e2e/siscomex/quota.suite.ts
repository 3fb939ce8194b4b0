import { eventually } from '../support/eventually.js';
import { connectPortal, detail, edit, NO_SIDE_CALLS } from './portal.js';

export function quota(catraca) {
  const { api } = catraca;
  const limits = (window) => [
    { kind: 'rolling', limit: 900, window },
    { kind: 'concurrency', limit: 16 },
  ];

  test('500 DU-Es at two calls each and 900 a window, killed during the wait, finish in the next window', async () => {
    const { portal, name, start, table, records } = await connectPortal(
      api,
      { dues: 500, limit: 900, countsBy: 'user' },
      { settings: { sideCalls: ['suspension'] }, limits: limits('1h') },
    );
    portal.quota.midnight = Date.now();
    const job = await start({ dueNumbers: portal.dues.map(({ number }) => number) });
    await api.jobReaches(job, { status: 'waiting', waiting: { reason: 'quota' } }, 200_000);
    expect(portal.calls).toHaveLength(900);

    await Promise.all(catraca.of('sync').map((replica) => replica.restart()));
    expect(await api.results(job)).toHaveLength(900);
    expect(await api.status(job)).toMatchObject({ status: 'waiting' });

    // The hour is cut short only now, on both sides, so that no machine is too slow to fill it.
    const windowMs = Date.now() - portal.quota.midnight + 1000;
    portal.options.windowSeconds = windowMs / 1000;
    await edit(api, name, { limits: limits(`${windowMs}ms`) });
    expect(await api.jobEnds(job, 100_000)).toMatchObject({ status: 'completed' });

    const windows = portal.calls.map(({ at }) =>
      Math.floor((at - portal.quota.midnight) / windowMs),
    );
    expect(windows).toEqual([...Array(900).fill(0), ...Array(100).fill(1)]);
    expect(new Set(portal.calls.map(({ url }) => url)).size).toBe(1000);
    expect(portal.quota.refused).toBe(0);
    expect(portal.sessions.attempts).toHaveLength(1);
    expect(await records('due')).toHaveLength(500);
    expect(await table('acts')).toHaveLength(100);
  }, 360_000);

  test.concurrent(
    'by default the limit is 900 per clock hour, and side calls count towards it',
    async () => {
      const { portal, name, run } = await connectPortal(api, {}, { limits: null });
      const hour = () => Math.floor(Date.now() / 3_600_000);
      const began = hour();
      await run();
      const [{ rule, used }] = (await api.read(`/connections/${name}/quota`)).rules;
      expect(rule).toMatchObject({ kind: 'calendar', limit: 900, period: 'hour' });
      expect(portal.calls).toHaveLength(12);
      if (hour() === began) expect(used).toBe(12);
    },
  );

  test.concurrent(
    'a block at status 200, 422, 429 or 500 holds every worker until the quoted time',
    async () => {
      const blockAt = async (blockStatus) => {
        const { portal, start, table } = await connectPortal(
          api,
          { dues: 10, blockStatus, countsBy: 'user' },
          { ...NO_SIDE_CALLS, limits: [{ kind: 'concurrency', limit: 1 }], retry: { attempts: 1 } },
        );
        let until;
        const admit = portal.quota.admit.bind(portal.quota);
        portal.quota.admit = (feature, now = Date.now()) => {
          if (portal.calls.length === 6) portal.quota.block(feature, (until = now + 1500));
          return admit(feature, now);
        };
        expect(await api.jobEnds(await start())).toMatchObject({ status: 'completed' });
        expect(portal.quota.refused).toBe(1);
        expect(portal.calls).toHaveLength(21);
        expect(portal.calls[6].at).toBeGreaterThanOrEqual(until);
        expect((await table('invoices')).map(({ answer }) => answer)).toEqual(
          Array(10).fill('confirmed'),
        );
      };
      await Promise.all([200, 422, 429, 500].map(blockAt));
    },
  );

  test('a long block shows its end, outlasts a restart and holds other connections of the user', async () => {
    const { portal, name, body, start, table } = await connectPortal(
      api,
      { blockStatus: 200, blockTimeFormat: 'minutes', countsBy: 'user' },
      { limits: [{ kind: 'concurrency', limit: 1 }] },
    );
    const until = Math.ceil(Date.now() / 60_000 + 90) * 60_000;
    portal.quota.block('user', until);
    const blocked = { status: 'waiting', waiting: { reason: 'provider_block' } };
    const job = await start();
    const { waiting } = await api.jobReaches(job, blocked);
    expect(Date.parse(waiting.until)).toBeGreaterThanOrEqual(until);
    expect(Date.parse(waiting.until)).toBeLessThan(until + 60_000);
    expect(await api.read(`/connections/${name}/quota`)).toMatchObject({ queued: 3 });
    expect((await table('invoices')).map(({ answer }) => answer)).toEqual(
      Array(3).fill('not_checked'),
    );

    await Promise.all(catraca.of('sync').map((replica) => replica.restart()));
    const other = await api.startJob(await api.connect(body), { invoiceKeys: portal.invoiceKeys });
    await api.jobReaches(other, blocked);
    expect(portal.calls).toHaveLength(1);
    await Promise.all([job, other].map((id) => api.delete(`/jobs/${id}`)));
  });

  test.concurrent(
    'the nightly outage is a wait that spends no attempts, at the login or later',
    async () => {
      const { portal, start } = await connectPortal(
        api,
        { outage: true, outageStatus: 422 },
        { settings: { outageWaitSeconds: 0.5 }, retry: { attempts: 1 } },
      );
      const inOutage = { status: 'waiting', waiting: { reason: 'outage' } };
      const job = await start();
      await api.jobReaches(job, inOutage);
      portal.intercept = () => {
        Object.assign(portal.options, { outage: true, outageStatus: 503 });
        portal.intercept = undefined;
      };
      portal.options.outage = false;
      await eventually(() => expect(portal.calls.length).toBeGreaterThan(3));
      await api.jobReaches(job, inOutage);
      portal.options.outage = false;
      expect(await api.jobEnds(job)).toMatchObject({ status: 'completed', counts: { details: 3 } });
    },
  );

  test('a list too long for one transaction is planned whole', async () => {
    const { name, start } = await connectPortal(
      api,
      { dues: 0, invoicesWithoutDue: 2001 },
      { limits: [{ kind: 'rolling', limit: 1, window: '1h' }] },
    );
    const job = await start();
    await api.jobReaches(job, { status: 'waiting', waiting: { reason: 'quota' } });
    expect(await api.read(`/connections/${name}/quota`)).toMatchObject({ queued: 2000 });
    await api.delete(`/jobs/${job}`);
  });

  test.concurrent('a rule on routine calls leaves room for a refresh by number', async () => {
    const rule = { kind: 'rolling', window: '1h' };
    const { portal, start, run, takeCalls } = await connectPortal(
      api,
      { dues: 6 },
      {
        ...NO_SIDE_CALLS,
        limits: [
          { ...rule, limit: 5 },
          { ...rule, limit: 3, unit: 'routine' },
        ],
      },
    );
    const job = await start();
    await api.jobReaches(job, { status: 'waiting', waiting: { reason: 'quota' } });
    expect(takeCalls()).toHaveLength(3);
    const [due] = portal.dues;
    const printed = `${due.number.slice(0, -1)}-${due.number.at(-1)}`;
    expect(await run({ dueNumbers: [printed] })).toMatchObject({ status: 'completed' });
    expect(takeCalls()).toEqual([detail(due)]);
    await api.delete(`/jobs/${job}`);
  });
}
