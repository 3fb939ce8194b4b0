import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { isCluster } from '../support/deployment.js';
import { eventually, tally, times } from '../support/eventually.js';
import { accounts, gate, oneItem } from '../support/provider.js';
import { gatewayTo, programFor, replyTo, untilCalls, untilWaiting } from './support.js';

const perHour = (limit) => ({ kind: 'rolling', limit, window: '1h' });
const atOnce = (limit) => ({ kind: 'concurrency', limit });
const PATIENT = { prefer: 'wait=240' };

export function budget(catraca) {
  const { api } = catraca;
  const quotaOf = (name) => api.read(`/connections/${name}/quota`);

  test('jobs and callers spend one quota, the page says who spent what, and Retry-After is exact', async () => {
    const { source, name, program } = await gatewayTo(catraca, oneItem, {
      accounts: accounts(3),
      limits: [perHour(10)],
    });
    await api.runJob(name);
    const firstAnsweredBy = Date.now();
    const erp = await programFor(catraca, name, { name: 'ERP', sharePercent: 20 });
    expect(tally(await times(4, () => erp.get('/a')))).toEqual({ 200: 2, no_permit: 2 });
    expect(tally(await times(8, () => program.get('/a')))).toEqual({ 200: 5, no_permit: 3 });
    expect(source.calls).toHaveLength(10);

    const askedAt = Date.now();
    const seconds = Number((await program.get('/a')).headers['retry-after']);
    // A slice of an hour's window is 36 s, and leaves it with its last call.
    const [earliest, latest] = [source.calls[0].at, Math.max(firstAnsweredBy, askedAt)];
    expect(Date.now() + seconds * 1000).toBeGreaterThanOrEqual(earliest + 3_600_000);
    expect(askedAt + (seconds - 2) * 1000).toBeLessThan(latest + 3_600_000);
    await eventually(async () =>
      expect((await quotaOf(name)).spenders).toMatchObject([
        { tokenId: null, calls: 3 },
        { tokenId: program.id, calls: 5, refusals: 4 },
        { tokenId: erp.id, name: 'ERP', sharePercent: 20, calls: 2, refusals: 2 },
      ]),
    );
  });

  test('a limit for each account counts the account in the path', async () => {
    const { program } = await gatewayTo(catraca, oneItem, {
      limits: [{ ...perHour(1), per: 'account' }],
    });
    const statuses = [];
    for (const path of ['/north', '/south', '/n%6Frth'])
      statuses.push((await program.get(path)).status);
    expect(statuses).toEqual([200, 200, 429]);
  });

  test('live calls go before the queued tasks of a job, whichever replica has them', async () => {
    const held = [];
    let isHolding = true;
    const { source, name, program } = await gatewayTo(
      catraca,
      (call) =>
        isHolding ? new Promise((go) => held.push(() => go(oneItem(call)))) : oneItem(call),
      { accounts: accounts(40), limits: [atOnce(5)], timeoutMs: 120_000 },
    );
    const job = await api.startJob(name);
    await untilCalls(source, 5);
    const { url } = catraca.of('sync')[0];
    const replies = times(3, () => replyTo(program.begin('GET', '/live', PATIENT, url).end()));
    await untilWaiting(catraca, 3);
    while (source.calls.filter(({ account }) => account === 'live').length < 3) {
      const count = source.calls.length;
      held.shift()();
      await untilCalls(source, count + 1);
    }
    // A replica that a busy machine holds up for long loses a turn.
    expect(source.calls.length).toBeLessThanOrEqual(isCluster ? 20 : 8);
    isHolding = false;
    for (const answer of held) answer();
    expect(tally(await replies)).toEqual({ 200: 3 });
    expect((await api.jobEnds(job)).status).toBe('completed');
  });

  test('room is left for a job while it wants it, and no longer', async () => {
    const slow = gate();
    const { source, name, program } = await gatewayTo(
      catraca,
      async (call) => (call.number === 0 && (await slow.opened), oneItem(call)),
      { limits: [perHour(20)], timeoutMs: 120_000 },
    );
    const job = await api.startJob(name);
    await untilCalls(source, 1);
    expect(tally(await times(20, () => program.get('/a')))).toEqual({ 200: 18, no_permit: 2 });
    slow.open();
    await api.jobEnds(job);
    await eventually(async () => expect((await program.getAtOnce()).status).toBe(200));
  });

  test('a job gets its turns at a single slot that callers never leave', async () => {
    const { name, program } = await gatewayTo(catraca, (call) => sleep(10, oneItem(call)), {
      accounts: accounts(5),
      limits: [atOnce(1)],
    });
    let isOver = false;
    const callers = times(4, async () => {
      while (!isOver) expect((await program.get('/live', PATIENT)).status).toBe(200);
    });
    await eventually(async () =>
      expect(await catraca.metric('sync', 'gateway_waiting_calls')).toBeGreaterThan(1),
    );
    const { status } = await api.runJob(name).finally(() => (isOver = true));
    await callers;
    expect(status).toBe('completed');
  });

  test('a caller that hangs up frees its place, whether it waits, is unanswered or is reading', async () => {
    const { source, program } = await gatewayTo(
      catraca,
      ({ account }, response) =>
        ({ reading: () => void response.write('a'), after: () => 200 })[account]?.(),
      { limits: [atOnce(1)], timeoutMs: 600_000 },
    );
    const unanswered = program.begin('GET', '/unanswered').end();
    await untilCalls(source, 1);
    const waiting = program.begin('POST', '/waiting', PATIENT).end(Buffer.alloc(500_000));
    await untilWaiting(catraca, 1);
    expect((await program.get('/impatient', { prefer: 'wait=0.2' })).headers['retry-after']).toBe(
      '1',
    );
    waiting.destroy();
    await untilWaiting(catraca, 0);
    const uploading = program.begin('POST', '/uploading', PATIENT).end(Buffer.alloc(8_000_000));
    await untilWaiting(catraca, 1);
    uploading.destroy();
    await untilWaiting(catraca, 0);
    unanswered.destroy();
    const reading = program.begin('GET', '/reading', PATIENT).end();
    await once(reading, 'response');
    reading.destroy();
    expect((await program.get('/after', PATIENT)).status).toBe(200);
    expect(source.calls.map(({ account }) => account)).toEqual(['unanswered', 'reading', 'after']);
  });

  test('an upload that has waited arrives whole, and one that is refused can be sent to its end', async () => {
    const held = gate();
    const { source, program } = await gatewayTo(
      catraca,
      ({ account, body }) => (account === 'held' ? held.opened.then(() => 200) : { body }),
      { limits: [atOnce(1)], timeoutMs: 600_000 },
    );
    const first = program.get('/held');
    await untilCalls(source, 1);
    const impatient = { prefer: 'wait=0.2', connection: 'keep-alive' };
    const refused = program.begin('POST', '/refused', impatient).end(Buffer.alloc(40_000_000));
    const [{ status }] = await Promise.all([replyTo(refused), once(refused, 'finish')]);
    expect(status).toBe(429);
    refused.destroy();

    const text = Array.from({ length: 300_000 }, (_, n) => n).join();
    const waited = program.send('POST', '/waited', text, PATIENT);
    await untilWaiting(catraca, 1);
    held.open();
    await first;
    expect((await waited).body.body === text).toBe(true);
  });

  test("the provider's 429 goes back as it is, and slows callers and jobs until it is lifted", async () => {
    const { source, name } = await gatewayTo(
      catraca,
      (call, response) =>
        call.number > 0
          ? oneItem(call)
          : void response.writeHead(429, { 'retry-after': '3000' }).end('Slow'),
      { limits: [perHour(100)] },
    );
    const program = await programFor(catraca, name, { sharePercent: 50 });
    expect(await program.get('/a')).toMatchObject({
      status: 429,
      text: 'Slow',
      headers: { 'retry-after': '3000' },
    });
    for (const { body } of await times(2, () => program.get('/a'))) {
      expect(body.params).toMatchObject({ why: 'provider_block' });
      expect(body.params.seconds).toBeGreaterThan(2500);
    }
    const job = await api.startJob(name);
    await api.jobReaches(job, { waiting: { reason: 'provider_block' } });
    expect((await quotaOf(name)).pace).toBeLessThan(1);
    expect(source.calls).toHaveLength(1);

    await api.ok('POST', `/connections/${name}/quota/lift-block`, { acceptRisk: true });
    expect((await program.get('/a')).status).toBe(200);
  });

  test('a pause that a long reply asks for starts with its head', async () => {
    const spent = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '3000' };
    const { program } = await gatewayTo(
      catraca,
      (_, response) => void response.writeHead(200, spent).write('a'),
    );
    const reading = program.begin('GET', '/').end();
    await once(reading, 'response');
    const { url } = catraca
      .of('sync')
      .find((it) => it.env.PORT === String(reading.socket.remotePort));
    const { body } = await replyTo(program.begin('GET', '/', {}, url).end());
    expect(body.params.why).toBe('provider_block');
    reading.destroy();
  });

  test('a call that waits heeds an edit, and ends with its connection', async () => {
    const { source, name, program } = await gatewayTo(
      catraca,
      ({ account }) => (account === 'held' ? undefined : 200),
      { limits: [atOnce(1)], timeoutMs: 600_000 },
    );
    const held = [program.begin('GET', '/held').end()];
    await untilCalls(source, 1);
    const edited = program.get('/edited', PATIENT);
    await untilWaiting(catraca, 1);
    await api.patch(`/connections/${name}`, 1, { secrets: { token: 'dummy-new-token' } });
    expect((await edited).status).toBe(200);
    expect(source.calls[1].headers.authorization).toBe('Bearer dummy-new-token');

    held.push(program.begin('GET', '/held').end());
    await untilCalls(source, 3);
    const orphan = program.get('/orphan', PATIENT);
    await untilWaiting(catraca, 1);
    await api.delete(`/connections/${name}`, { 'if-match': '"2"' });
    expect((await orphan).body.reason).toBe('connection_not_found');
    for (const call of held) call.destroy();
  });
}
