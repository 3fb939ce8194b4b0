import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { startRedis } from '@catraca/local-servers';
import type { Target } from '../report.js';
import { busiestSecond, quotaUsed } from './arrivals.js';
import { LIMIT_PER_SECOND, QUOTA_CONTENDERS } from './quota-contenders.js';

const PROCESSES = 4;
const RUN_MS = 8_000;
const WORKER = new URL('quota-worker.js', import.meta.url);

/** How long the provider takes before it counts a call. */
const LATENCIES: Record<string, () => number> = {
  '5 ms': () => 5,
  '0 to 80 ms': () => Math.random() * 80,
};

export async function measureQuota(): Promise<Target[]> {
  const redis = await startRedis();
  try {
    return await compare(redis.address);
  } finally {
    await redis.dispose();
  }
}

async function compare(redisUrl: string): Promise<Target[]> {
  const targets: Target[] = [];
  for (const [latency, delayMs] of Object.entries(LATENCIES)) {
    console.log(`\n${PROCESSES} processes, ${LIMIT_PER_SECOND} a second, latency ${latency}`);
    const rows: Record<string, object> = {};
    for (const name of Object.keys(QUOTA_CONTENDERS)) {
      const arrivals = await saturate(name, redisUrl, delayMs);
      const busiest = busiestSecond(arrivals);
      const percent = 100 * quotaUsed(arrivals, LIMIT_PER_SECOND);
      rows[name] = { 'busiest second': busiest, 'quota used, %': Number(percent.toFixed(1)) };
      if (name !== 'catraca') continue;
      const spare = LIMIT_PER_SECOND - busiest;
      targets.push({
        name: `spare in the busiest second, ${latency}`,
        measured: spare,
        atLeast: 0,
      });
      // A call is counted until its reply, so 40 ms of delay on average leaves at most 1000 / 1040.
      targets.push({ name: `% of the quota used, ${latency}`, measured: percent, atLeast: 95 });
    }
    console.table(rows);
  }
  return targets;
}

async function saturate(name: string, redisUrl: string, delayMs: () => number): Promise<number[]> {
  const arrivals: number[] = [];
  const provider = createServer((_, response) => {
    setTimeout(() => {
      arrivals.push(performance.now());
      response.end();
    }, delayMs());
  });
  await once(provider.listen(0, '127.0.0.1'), 'listening');
  const { port } = provider.address() as AddressInfo;

  const args = [name, redisUrl, randomUUID(), `http://127.0.0.1:${port}`];
  const workers = Array.from({ length: PROCESSES }, () => fork(WORKER, args));
  const exits = workers.map((worker) => once(worker, 'exit'));
  const failure = Promise.race(exits).then(() => Promise.reject(new Error(`${name} crashed`)));
  try {
    await Promise.race([failure, Promise.all(workers.map((worker) => once(worker, 'message')))]);
    for (const worker of workers) worker.send('start');
    await Promise.race([failure, sleep(RUN_MS)]);
    return [...arrivals];
  } finally {
    for (const worker of workers) worker.kill('SIGKILL');
    await Promise.all(exits);
    provider.close();
  }
}
