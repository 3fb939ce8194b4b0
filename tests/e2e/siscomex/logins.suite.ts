import { setTimeout as sleep } from 'node:timers/promises';
import { SISCOMEX_USER } from '@catraca/simulators';
import { request } from '../support/api.js';
import { connectPortal, edit, NO_SIDE_CALLS } from './portal.js';

export function logins(catraca) {
  const { api } = catraca;
  const callsByReplica = () =>
    Promise.all(
      catraca.of('sync').map(async ({ url }) => {
        const { text } = await request(`${url}/metrics`, { token: api.token });
        return Number(/limiter_wait_seconds_count.*siscomex.* (\d+)/.exec(text)?.[1] ?? 0);
      }),
    );

  test('1,422 keys take one login across replicas, one detail per DU-E and fewer look-ups than keys', async () => {
    const { portal, start, takeCalls } = await connectPortal(
      api,
      { dues: 280, invoicesPerDue: 5, invoicesWithoutDue: 22, limit: 2000 },
      { ...NO_SIDE_CALLS, limits: [{ kind: 'concurrency', limit: 8 }] },
    );
    const before = await callsByReplica();
    const job = await start();
    expect(await api.jobEnds(job, 300_000)).toMatchObject({
      status: 'completed',
      records: { created: 1422 + 280 },
      counts: { details: 280, no_due: 22 },
    });
    expect(portal.sessions.attempts).toHaveLength(1);
    const calls = takeCalls();
    expect(new Set(calls).size).toBe(calls.length);
    expect(calls.length).toBeLessThan(1422 / 2);
    (await callsByReplica()).forEach((count, at) => expect(count).toBeGreaterThan(before[at]));

    const rows = await api.lines(`/jobs/${job}/siscomex/invoices?format=ndjson`);
    expect(rows.map(({ invoiceKey, due, status }) => [invoiceKey, due, status])).toEqual(
      portal.invoiceKeys.map((key, at) => {
        const due = portal.dues[Math.floor(at / 5)];
        return [key, due?.number ?? null, due?.status ?? null];
      }),
    );
  }, 360_000);

  test.concurrent(
    'after its tokens are cancelled it logs in once more, and no sooner than the portal allows',
    async () => {
      const { portal, run } = await connectPortal(api, { dues: 8, loginIntervalSeconds: 1.5 });
      portal.intercept = () => void (portal.calls.length === 6 && portal.sessions.revokeAll());
      expect(await run()).toMatchObject({ status: 'completed', counts: { details: 8 } });
      const [first, second, ...more] = portal.sessions.attempts;
      expect(second - first).toBeGreaterThanOrEqual(1500);
      expect(more).toEqual([]);
    },
  );

  test('tokens that have run out are not sent', async () => {
    const { portal, run, takeCalls } = await connectPortal(
      api,
      { dues: 1, loginIntervalSeconds: 0, tokenSeconds: 1, expiryIsEpoch: false },
      NO_SIDE_CALLS,
    );
    await run();
    await sleep(1000);
    portal.options.tokenSeconds = 3600;
    const before = portal.sessions.attempts.length;
    takeCalls();
    expect(await run()).toMatchObject({ status: 'completed' });
    expect(portal.calls[0].at).toBeGreaterThanOrEqual(portal.sessions.attempts[before]);
  });

  test.concurrent("a login refused for following another system's is waited out", async () => {
    const { portal, run } = await connectPortal(
      api,
      { loginIntervalSeconds: 0.5, rotatesTokens: false },
      { retry: { attempts: 1 } },
    );
    const logIn = portal.sessions.logIn.bind(portal.sessions);
    portal.sessions.logIn = (...given) => {
      if (portal.sessions.attempts.length === 0) portal.sessions.lastLoginAt = Date.now();
      return logIn(...given);
    };
    expect(await run()).toMatchObject({ status: 'completed' });
    expect(portal.sessions.attempts).toHaveLength(2);
  });

  test.concurrent(
    'a 401 for one exporter fails that invoice alone, and does not loop',
    async () => {
      const { portal, run, table, takeCalls } = await connectPortal(api, {
        forbiddenStatus: 401,
        loginIntervalSeconds: 0,
      });
      const [barred, ...others] = portal.invoiceKeys;
      portal.forbidden.add(barred);
      expect(await run({ invoiceKeys: [barred] })).toMatchObject({ failureCount: 1 });
      // It asks a third time if it had to wait for its second login.
      expect([2, 3]).toContain(takeCalls().length);
      expect(portal.sessions.attempts).toHaveLength(2);

      // With an earlier answer to test the login on, no new one is needed.
      await run({ invoiceKeys: others });
      expect(await run({})).toMatchObject({ status: 'completed_with_failures', failureCount: 1 });
      expect(portal.sessions.attempts).toHaveLength(2);
      expect((await table('invoices')).map(({ answer }) => answer)).toEqual([
        'not_allowed',
        'confirmed',
        'confirmed',
      ]);
    },
  );

  test.concurrent(
    'a wrong key pauses the connection with the reason, and the job goes on once it is mended',
    async () => {
      const { portal, name, start } = await connectPortal(
        api,
        { loginIntervalSeconds: 0 },
        { secrets: { clientId: 'dummy-portal-client', clientSecret: 'dummy-but-wrong' } },
      );
      const job = await start();
      const { waiting } = await api.jobReaches(job, { waiting: { reason: 'bad_credentials' } });
      expect(waiting.detail).toMatch(/the key was not accepted.*PLAT-ER8008 \[DUEX-/);
      await edit(api, name, { secrets: portal.connection.secrets });
      expect(await api.jobEnds(job)).toMatchObject({ status: 'completed' });
    },
  );

  test.concurrent(
    'a certificate logs in as .pfx or PEM, and one that cannot be opened is refused at once',
    async () => {
      const { portal, name, body, run } = await connectPortal(api, {
        auth: 'certificate',
        loginIntervalSeconds: 0,
      });
      expect(await run()).toMatchObject({ status: 'completed', counts: { details: 3 } });
      await edit(api, name, {
        secrets: { certificate: portal.user.cert, privateKey: portal.user.key },
      });
      expect(await run()).toMatchObject({ status: 'completed', counts: { details: 3 } });
      expect(portal.sessions.attempts).toHaveLength(2);

      const secrets = { ...body.secrets, passphrase: 'dummy-but-wrong' };
      const refusal = await api.post('/connections', { ...body, name: 'locked', secrets });
      expect(refusal.body.message).toMatch(/^secrets.certificate: cannot be opened/);
    },
  );

  test("no log holds a token or the user's CPF", () => {
    const log = JSON.stringify(catraca.processes.flatMap((it) => it.log));
    expect(log).toContain('PLAT-ER8008');
    expect(log).not.toMatch(new RegExp(`${SISCOMEX_USER}|dummy\\.jwt|dummy-csrf|portal-secret`));
  });
}
