import { eventually } from '../support/eventually.js';
import { accounts, oneItem, provider } from '../support/provider.js';

const CURSOR = { items: 'items', paging: { kind: 'cursor', param: 'cursor', next: 'next' } };

const FAULTS = [
  ['hangs', () => undefined, 'before the deadline'],
  ['stalls in its body', (_, response) => void response.write('['), 'before the deadline'],
  [
    'returns HTML',
    (_, response) => void response.setHeader('content-type', 'text/html').end('<html>'),
    'not JSON',
  ],
  ['returns nothing', (_, response) => void response.end(), 'not JSON'],
  ['returns another shape', () => ({ error: 'later' }), 'not a list'],
  [
    'drops the connection mid-body',
    (_, response) => void response.write('[', () => response.destroy()),
    'No whole reply',
  ],
  ['answers 503', () => 503, 'HTTP 503'],
];

export function badProviders({ api }) {
  test.concurrent.each(FAULTS)(
    'a provider that %s yields a retry, then a named failure',
    async (_, misbehave, cause) => {
      let isFixed = false;
      const source = await provider((call, response) => {
        const isFirst = source.calls.find(({ account }) => account === call.account) === call;
        return isFixed || (call.account === 'a0' && !isFirst)
          ? oneItem(call)
          : misbehave(call, response);
      });
      const connection = source.connection({
        accounts: accounts(2),
        timeoutMs: 1000,
        retry: { attempts: 2, baseMs: 10 },
      });
      const job = await api.startJob(await api.connect(connection));
      expect(await api.jobEnds(job)).toMatchObject({
        status: 'completed_with_failures',
        records: { created: 1 },
        failures: [{ account: 'a1', attempts: 2, cause: expect.stringContaining(cause) }],
      });

      isFixed = true;
      await api.ok('POST', `/jobs/${job}/retry`);
      expect(await api.jobEnds(job)).toMatchObject({
        status: 'completed',
        records: { created: 2 },
        failures: [],
      });
      expect(source.calls.slice(4).map(({ account }) => account)).toEqual(['a1']);
    },
  );

  test.concurrent.each([
    ['at once', { undefined: 'b', b: 'b' }],
    ['in a circle', { undefined: 'b', b: 'c', c: 'd', d: 'b' }],
  ])(
    'a cursor that repeats %s is a named failure, and what came before is kept',
    async (_, next) => {
      const source = await provider(({ query }) => ({
        items: [{ id: `${query.cursor}` }],
        next: next[query.cursor],
      }));
      const job = await api.runJob(await api.connect(source.connection({ settings: CURSOR })));
      expect(job).toMatchObject({
        status: 'completed_with_failures',
        failures: [{ cause: expect.stringContaining('repeats a cursor') }],
      });
      expect(job.records.created).toBeGreaterThanOrEqual(Object.keys(next).length - 1);
    },
  );

  test.each([
    ['a 404', () => 404, 'HTTP 404'],
    [
      'a reply over the size limit',
      (_, response) => void response.end(Buffer.alloc(65 * 2 ** 20, ' ')),
      '64 MiB',
    ],
    ['items that lack the key', () => [{ name: 'x' }], 'at "id"'],
  ])('%s fails the job with no retry', async (_, answer, cause) => {
    const source = await provider(answer);
    const job = await api.runJob(await api.connect(source.connection()));
    expect(job).toMatchObject({
      status: 'failed',
      failures: [{ attempts: 1, cause: expect.stringContaining(cause) }],
    });
  });

  test.concurrent(
    'a provider that answers 429 to a third of calls yields a completed job',
    async () => {
      const source = await provider((call) => (call.number % 3 === 2 ? 429 : oneItem(call)));
      const limits = [{ kind: 'rolling', limit: 100, window: '1s' }];
      const name = await api.connect(
        source.connection({ accounts: accounts(60), limits, retry: { attempts: 1 } }),
      );
      expect(await api.runJob(name)).toMatchObject({
        status: 'completed',
        records: { created: 60 },
      });

      const throttles = source.calls.length - 60;
      await eventually(async () => {
        const hours = await api.all(`/analytics/sync?connection=${name}`);
        const total = (field) => hours.reduce((sum, hour) => sum + hour[field], 0);
        const totals = ['tasks', 'records', 'failures', 'throttles', 'calls'].map(total);
        expect(totals).toEqual([60, 60, 0, throttles, source.calls.length]);
        expect(total('peakQuotaRatio')).toBeGreaterThan(0);
      });
    },
  );

  test.concurrent('a real limit of half the configured one yields a completed job', async () => {
    const served = [];
    const source = await provider((call) => {
      if (served.filter((at) => at > call.at - 1000).length >= 20) return 429;
      served.push(call.at);
      return oneItem(call);
    });
    const limits = [{ kind: 'rolling', limit: 40, window: '1s' }];
    const name = await api.connect(
      source.connection({ accounts: accounts(80), limits, retry: { attempts: 1 } }),
    );
    expect(await api.runJob(name)).toMatchObject({ status: 'completed', records: { created: 80 } });
  });

  test.concurrent.each([429, 403])(
    'Retry-After on a %i holds the job until then, as a wait',
    async (status) => {
      const source = await provider(
        (_, response) => void response.writeHead(status, { 'retry-after': '600' }).end(),
      );
      const name = await api.connect(
        source.connection({ accounts: accounts(20), limits: [{ kind: 'concurrency', limit: 1 }] }),
      );
      const job = await api.startJob(name);
      const { waiting } = await api.jobReaches(job, {
        status: 'waiting',
        waiting: { reason: 'provider_block' },
        failures: [],
      });
      expect(Date.parse(waiting.until)).toBeGreaterThanOrEqual(source.calls[0].at + 600_000);
      expect(source.calls).toHaveLength(1);
      expect((await api.read(`/connections/${name}/quota`)).blockedUntil).not.toBeNull();
      await api.delete(`/jobs/${job}`);
    },
  );

  test.concurrent(
    "an account's breaker opens after 3 failures, holds its other tasks, and closes on a good probe",
    async () => {
      let isDown = true;
      const source = await provider((call) =>
        call.account === 'a0' && isDown ? 500 : oneItem(call),
      );
      const callsOfBroken = () => source.calls.filter(({ account }) => account === 'a0').length;
      const name = await api.connect(
        source.connection({
          accounts: accounts(2),
          retry: { attempts: 1, baseMs: 3_600_000, maxMs: 3_600_000 },
        }),
      );
      for (let run = 0; run < 3; run += 1)
        expect((await api.runJob(name)).failures).toMatchObject([{ account: 'a0' }]);

      const held = await api.startJob(name);
      await api.jobReaches(held, {
        status: 'waiting',
        waiting: { reason: 'circuit_open' },
        progress: { current: 1 },
      });
      expect(callsOfBroken()).toBe(3);
      await api.delete(`/jobs/${held}`);

      const quick = await api.connect(
        source.connection({
          accounts: accounts(1),
          retry: { attempts: 50, baseMs: 10, maxMs: 100 },
        }),
      );
      const job = await api.startJob(quick);
      await eventually(() => expect(callsOfBroken()).toBeGreaterThan(3 + 4));
      isDown = false;
      expect((await api.jobEnds(job)).status).toBe('completed');
    },
  );
}
