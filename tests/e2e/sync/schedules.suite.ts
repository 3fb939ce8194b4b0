import { eventually } from '../support/eventually.js';
import { accounts, oneItem, provider } from '../support/provider.js';

/** Fires once a year, in a few seconds from now. */
function soon(seconds) {
  const at = new Date(Math.ceil(Date.now() / 1000 + seconds) * 1000);
  const fields = [
    at.getUTCSeconds(),
    at.getUTCMinutes(),
    at.getUTCHours(),
    at.getUTCDate(),
    at.getUTCMonth() + 1,
  ];
  return { at: at.getTime(), cron: `${fields.join(' ')} *`, timeZone: 'UTC' };
}

export function schedules(catraca) {
  const { api } = catraca;
  const jobsOf = (name) => api.all(`/jobs?connection=${name}`);
  const firstJobOf = (name) => eventually(async () => (await jobsOf(name)).at(-1).id);

  test('1,000 accounts are spread over the window, each exactly once, with time left for retries', async () => {
    const source = await provider(oneItem);
    const { at, ...when } = soon(3);
    const name = await api.connect(
      source.connection({ accounts: accounts(1000), schedule: { ...when, window: '8s' } }),
    );
    const job = await api.jobEnds(await firstJobOf(name));
    expect(job).toMatchObject({
      status: 'completed',
      requester: 'schedule',
      windowEndsAt: new Date(at + 8000).toISOString(),
    });
    expect(await jobsOf(name)).toHaveLength(1);
    expect(source.calls.map(({ account }) => account).sort()).toEqual(
      accounts(1000)
        .map(({ id }) => id)
        .sort(),
    );
    // A slow machine makes calls later, never earlier.
    for (const share of [0, 0.25, 0.5, 0.99]) {
      expect(source.calls[share * 1000].at).toBeGreaterThanOrEqual(at + share * 7200 - 1);
    }
  });

  test('a run waits for the one before it, and all that were missed are caught up once', async () => {
    const source = await provider((call) => (call.number === 0 ? 500 : oneItem(call)));
    const retry = { baseMs: 3_600_000, maxMs: 3_600_000 };
    const name = await api.connect(source.connection({ retry, schedule: { cron: '0 6 1 1 *' } }));
    const unfinished = await api.startJob(name);
    await api.jobReaches(unfinished, {
      status: 'waiting',
      waiting: { reason: 'retry', detail: 'HTTP 500 from /default' },
    });
    const missYears =
      "UPDATE sync_schedules SET nextRunAt = 1, lastJobId = ? WHERE definition LIKE '%0 6 1 1%'";
    await catraca.sql('sync', missYears, [unfinished]);

    const witness = await api.connect(source.connection({ schedule: { cron: '* * * * * *' } }));
    await eventually(async () => expect((await jobsOf(witness)).length).toBeGreaterThanOrEqual(2));
    await api.patch(`/connections/${witness}`, 1, { schedule: [] });
    expect(await jobsOf(name)).toHaveLength(1);

    await api.delete(`/jobs/${unfinished}`);
    await eventually(async () =>
      expect((await jobsOf(name))[0]).toMatchObject({ requester: 'schedule', status: 'completed' }),
    );
    const [{ nextRunAt, timeZone }] = (await api.read(`/connections/${name}`)).schedule;
    expect([timeZone, nextRunAt.slice(4), Date.parse(nextRunAt) > Date.now()]).toEqual([
      'America/Sao_Paulo',
      '-01-01T09:00:00.000Z',
      true,
    ]);
    expect(await jobsOf(name)).toHaveLength(2);
  });

  test('a plan that cannot fit its window is reported when it is saved', async () => {
    const source = await provider(oneItem);
    const save = (name, limit) =>
      api.ok('POST', '/connections', {
        name,
        ...source.connection({
          secrets: { token: name },
          accounts: accounts(1000),
          limits: [{ kind: 'rolling', limit, window: '1m' }],
          schedule: { cron: '0 6 29 2 *', window: '2h' },
        }),
      });
    expect((await save('too-slow', 5)).warnings).toEqual([
      expect.stringContaining('cannot fit its window of 2h'),
    ]);
    expect((await save('fits', 10)).warnings).toEqual([]);
  });
}
