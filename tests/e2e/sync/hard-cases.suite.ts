import { gzipSync } from 'node:zlib';
import { Webhook } from 'standardwebhooks';
import { eventually } from '../support/eventually.js';
import { accounts, oneItem, provider } from '../support/provider.js';

export function hardCases(catraca) {
  const { api } = catraca;

  test('gzip is asked for and read, and the size limit is on what it unpacks to', async () => {
    const bodies = {
      small: gzipSync('[{"id": 1}]'),
      bomb: gzipSync(Buffer.alloc(65 * 2 ** 20, ' '), { level: 1 }),
      damaged: gzipSync('[{"id": 2}]').subarray(0, 20),
    };
    const source = await provider(
      ({ account }, response) =>
        void response.writeHead(200, { 'content-encoding': 'gzip' }).end(bodies[account]),
    );
    const given = Object.keys(bodies).map((id) => ({ id }));
    const job = await api.runJob(await api.connect(source.connection({ accounts: given })));
    expect(source.calls[0].headers['accept-encoding']).toBe('gzip');
    expect(job.records.created).toBe(1);
    expect(job.failures).toMatchObject([
      { account: 'bomb', cause: 'The reply is larger than 64 MiB', attempts: 1 },
      { account: 'damaged', cause: expect.stringContaining('No whole reply'), attempts: 3 },
    ]);
  });

  test.concurrent(
    "a provider's explanation is shown with the job alone, short and without secrets",
    async () => {
      const token = 'dummy/token+1';
      const secret = `whsec_${Buffer.from('dummy-key-of-24-bytes-ok').toString('base64')}`;
      const message = `Ana Li may not use ${token} or ${encodeURIComponent(token)}.\n\x1b${'x'.repeat(900)}`;
      let status = 401;
      const source = await provider(
        (_, response) =>
          void response
            .writeHead(status, { 'content-type': 'application/json' })
            .end(JSON.stringify({ message })),
      );
      const receiver = await provider(() => 204);
      const webhook = { url: receiver.url, secret };
      const name = await api.connect(source.connection({ secrets: { token }, webhook }));
      const job = await api.startJob(name);
      const explanation = expect.stringMatching(
        /^Ana Li may not use \[secret] or \[secret]\. x{9,470}…$/,
      );
      await api.jobReaches(job, { status: 'paused', waiting: { explanation } });
      const coded = (status) => ({ code: 'http_status', params: { status } });
      expect((await api.status(job)).waiting).toMatchObject(coded(401));
      expect((await api.read(`/connections/${name}`)).pauseMessage).toMatchObject(coded(401));
      status = 422;
      await api.ok('POST', `/jobs/${job}/resume`);
      expect((await api.jobEnds(job)).failures).toMatchObject([{ explanation, ...coded(422) }]);
      // As an earlier release stored it.
      await catraca.sql('sync', 'UPDATE sync_tasks SET said = NULL WHERE jobId = ?', [job]);
      const [{ cause, code, params }] = (await api.status(job)).failures;
      expect([code, params.text, cause]).toEqual(['text', cause, expect.stringContaining('422')]);

      await eventually(() => expect(receiver.calls).toHaveLength(2));
      const posted = receiver.calls.map(({ body, headers }) =>
        new Webhook(secret).verify(body, headers),
      );
      expect(posted.map(({ data }) => data.status).sort()).toEqual(['failed', 'paused']);
      const elsewhere = [
        posted,
        catraca.processes.map(({ log }) => log),
        await api.read(`/connections/${name}`),
      ];
      expect(JSON.stringify(elsewhere)).not.toContain('Ana Li may');
    },
  );

  test.concurrent('deep nesting and a malformed whsec_ secret are refused by name', async () => {
    const fields = { name: 'refused', ...(await provider(oneItem)).connection() };
    const deep = '['.repeat(20_000) + ']'.repeat(20_000);
    const body = JSON.stringify({ ...fields, accounts: [{ id: 'a', deep: '?' }] }).replace(
      '"?"',
      deep,
    );
    expect(await api.post('/connections', body)).toMatchObject({
      status: 400,
      text: expect.stringContaining('at most 64 levels'),
    });
    const webhook = { url: fields.settings.url, secret: 'whsec_this is not base64' };
    expect((await api.post('/connections', { ...fields, webhook })).text).toContain(
      'webhook.secret',
    );
  });

  test.concurrent('a Retry-After that is a Unix time ends at that time', async () => {
    const until = Math.ceil(Date.now() / 1000) + 1;
    const source = await provider((call, response) =>
      call.number > 0
        ? oneItem(call)
        : void response.writeHead(429, { 'retry-after': until }).end(),
    );
    expect((await api.runJob(await api.connect(source.connection()))).status).toBe('completed');
    expect(source.calls[1].at).toBeGreaterThanOrEqual(until * 1000);
  });

  test.concurrent(
    'an administrator who accepts the risk lifts a block, for all that share it',
    async () => {
      const source = await provider((call, response) =>
        call.number > 0
          ? oneItem(call)
          : void response.writeHead(429, { 'retry-after': 3600 }).end(),
      );
      const limits = [{ kind: 'rolling', limit: 5, window: '1s', per: 'account' }];
      const names = [
        await api.connect(source.connection({ limits })),
        await api.connect(source.connection()),
      ];
      const jobs = [];
      for (const name of names) {
        jobs.push(await api.startJob(name));
        await api.jobReaches(jobs.at(-1), { waiting: { reason: 'provider_block' } });
      }
      const route = `/connections/${names[1]}/quota/lift-block`;
      expect((await (await api.issue('operator')).post(route, { acceptRisk: true })).status).toBe(
        403,
      );
      expect(await api.post(route)).toMatchObject({
        status: 409,
        text: expect.stringContaining('lengthen a block'),
      });
      expect(source.calls).toHaveLength(1);

      const lift = ['connection', 'lift-block', names[1], '--accept-risk'];
      expect((await catraca.cli('sync', lift)).code).toBe(0);
      for (const job of jobs) expect((await api.jobEnds(job)).status).toBe('completed');
    },
  );

  test('a connection whose connector is unknown says so, and stops no other', async () => {
    const source = await provider(oneItem);
    const name = await api.connect(
      source.connection({
        limits: [{ kind: 'rolling', limit: 1, window: '1h' }],
        accounts: accounts(3),
      }),
    );
    const job = await api.startJob(name);
    await api.jobReaches(job, { status: 'waiting' });
    await api.ok('POST', `/jobs/${job}/pause`);
    await catraca.sql('sync', "UPDATE sync_connections SET connector = 'lost' WHERE name = ?", [
      name,
    ]);
    await api.ok('POST', `/jobs/${job}/resume`);

    const other = await api.connect((await provider(oneItem)).connection());
    expect((await api.runJob(other)).status).toBe('completed');
    const said = expect.stringContaining('no connector "lost"');
    expect((await api.status(job)).waiting).toMatchObject({
      reason: 'unknown_connector',
      detail: said,
      code: 'unknown_connector',
      params: { name: 'lost' },
    });
    expect(await api.all('/connections')).toContainEqual(
      expect.objectContaining({ name, warnings: [said] }),
    );
    expect(await api.post('/jobs', { connection: name })).toMatchObject({
      status: 409,
      body: { message: said },
    });
    expect(await api.results(job)).toHaveLength(1);
    await api.ok('DELETE', `/jobs/${job}`);
    await api.ok('DELETE', `/connections/${name}`);
  });
}
