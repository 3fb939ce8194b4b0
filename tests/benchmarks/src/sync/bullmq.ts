import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import { startProvider } from './provider.js';

const JOBS_PER_ADD = 1000;

export interface BullMq {
  /** Seconds from adding the first job until the last is done. */
  time(calls: number): Promise<number>;
  stop(): Promise<void>;
}

/** A BullMQ worker process that makes the same call and insert. `database` is a URL or a SQLite file. */
export async function startBullMq(redisUrl: string, database: string): Promise<BullMq> {
  const worker = fork(new URL('./bullmq-worker.js', import.meta.url), [redisUrl, database]);
  await once(worker, 'message');
  const redis = new Redis(redisUrl);
  const queue = new Queue('calls', { connection: redis });

  return {
    async time(calls) {
      const provider = await startProvider(1, 1);
      const run = randomUUID();
      const startedAt = performance.now();
      for (let added = 0; added < calls; added += JOBS_PER_ADD) {
        const accounts = Array.from({ length: JOBS_PER_ADD }, (_, n) => `a${added + n}`);
        await queue.addBulk(
          accounts.map((account) => ({
            name: 'call',
            data: { url: `${provider.url}/${account}`, run, account },
          })),
        );
      }
      while ((await queue.getJobCountByTypes('waiting', 'active')) > 0) await sleep(25);
      const seconds = (performance.now() - startedAt) / 1000;
      provider.close();
      if (provider.arrivals.length !== calls || (await queue.getFailedCount()) > 0) {
        throw new Error('BullMQ did not store every record.');
      }
      return seconds;
    },
    async stop() {
      worker.disconnect();
      await Promise.all([queue.close(), once(worker, 'exit')]);
      redis.disconnect();
    },
  };
}
