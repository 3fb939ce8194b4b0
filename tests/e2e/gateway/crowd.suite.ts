import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { isCluster } from '../support/deployment.js';
import { eventually, times } from '../support/eventually.js';
import { accounts, gate, oneItem } from '../support/provider.js';
import { gatewayTo, replyTo, untilCalls, untilWaiting } from './support.js';

const LIMIT = 50;
const MOST_CALLS_EACH = 2000;

const PYTHON = `
import sys, time, urllib.request
opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
for _ in range(${MOST_CALLS_EACH}):
    try:
        opener.open(urllib.request.Request(sys.argv[1], headers={"Authorization": sys.argv[2]})).read()
    except Exception:
        time.sleep(0.2)`;

export function crowd(catraca) {
  const { api } = catraca;

  test('a job and 20 callers, curl and Python among them, keep to 50 a second and all move on, through a kill', async () => {
    const limits = [{ kind: 'rolling', limit: LIMIT, window: '1s' }];
    const fields = {
      accounts: accounts(5000),
      limits,
      timeoutMs: 8000,
      retry: { attempts: 9, baseMs: 20, maxMs: 100 },
    };
    const { source, name, program } = await gatewayTo(catraca, oneItem, fields);
    const [victim, survivor = victim] = catraca.of('sync');
    const [url, bearer] = [survivor.url + program.root, `Bearer ${program.token}`];
    const retrying = ['--retry', '100', '--retry-all-errors', '--retry-delay', '1'];
    const programs = [
      [
        'curl',
        '-q',
        '-s',
        '--noproxy',
        '*',
        ...retrying,
        '-H',
        `Authorization: ${bearer}`,
        `${url}/curl?n=[1-${MOST_CALLS_EACH}]`,
      ],
      ['python3', '-c', PYTHON, `${url}/python`, bearer],
    ].map(([command, ...args]) => spawn(command, args, { stdio: 'ignore' }));
    let isOver = false;
    const callers = times(18, async (n) => {
      for (let calls = 0; calls < MOST_CALLS_EACH && !isOver; calls += 1) {
        await program.get(`/node-${n}`).catch(() => sleep(200));
      }
    });
    const everyoneMovesOn = async () => {
      const from = source.calls.length;
      await eventually(() => {
        const names = new Set(source.calls.slice(from).map(({ account }) => account));
        const tasks = [...names].filter((it) => /^a\d/.test(it));
        expect(names.size - tasks.length).toBe(20);
        expect(tasks.length).toBeGreaterThanOrEqual(15);
      });
    };

    let job;
    try {
      await eventually(() =>
        expect(new Set(source.calls.map(({ account }) => account)).size).toBe(20),
      );
      job = await api.startJob(name);
      await everyoneMovesOn();
      await (isCluster ? victim.kill('SIGKILL') : victim.restart());
      await everyoneMovesOn();
    } finally {
      isOver = true;
      for (const child of programs) child.kill();
    }
    await callers;
    await eventually(async () =>
      expect((await api.status(job)).records.created).toBeGreaterThanOrEqual(15),
    );
    await api.ok('DELETE', `/jobs/${job}`);
    const crowded = source.calls.filter(({ at }, n) => source.calls[n + LIMIT]?.at - at < 1000);
    expect(crowded).toEqual([]);
  }, 240_000);

  test('a server that stops finishes the replies under way, and tells those who wait to come back', async () => {
    const ending = gate();
    const fields = { limits: [{ kind: 'concurrency', limit: 1 }], timeoutMs: 120_000 };
    const { source, program } = await gatewayTo(
      catraca,
      () => ending.opened.then(() => ({ isWhole: true })),
      fields,
    );
    const server = catraca.of('sync').at(-1);
    const call = () =>
      replyTo(
        program
          .begin('GET', '/', { prefer: 'wait=240', connection: 'keep-alive' }, server.url)
          .end(),
      );
    const underWay = call();
    await untilCalls(source, 1);
    const waiting = call();
    catraca.processes = catraca.processes.filter(({ running }) => running);
    await untilWaiting(catraca, 1);
    const exit = server.stop();
    expect(await waiting).toMatchObject({ status: 503, headers: { 'retry-after': '1' } });
    ending.open();
    expect((await underWay).body).toEqual({ isWhole: true });
    expect(await exit).toBe(0);
  });
}
