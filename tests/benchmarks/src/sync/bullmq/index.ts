import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { startRedis, type LocalCluster } from '@catraca/local-servers';
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import { startProvider } from '../provider.js';

const JOBS_PER_ADD = 1000;

/** Redis then flushes each write before it answers, as MariaDB and SQLite do for Catraca's tasks. */
const ON_DISK = ['--appendonly', 'yes', '--appendfsync', 'always'];
/** A rewrite of the log would fall in some rounds and not in others. */
const NO_REWRITES = ['--auto-aof-rewrite-percentage', '0'];

export type Call = Record<'url' | 'run' | 'account', string>;

export interface Rival {
  /** Whether its jobs outlive a power cut. */
  isDurable: boolean;
  commits: 'grouped' | 'one for each job';
  /** A cluster's MariaDB and Kafka, or a folder for a SQLite file. */
  storage: LocalCluster['env'] | { folder: string };
}

export type WorkerSettings = Rival & Record<'name' | 'redisUrl', string>;

export interface BullMq {
  pids: Record<'worker' | 'redis', number | undefined>;
  /** Seconds from adding the first job until the last is done. */
  time(calls: number): Promise<number>;
  stop(): Promise<void>;
}

/** A BullMQ worker process, with a Redis of its own, that makes Catraca's calls and stores its rows. */
export async function startBullMq(rival: Rival): Promise<BullMq> {
  const server = await startRedis(rival.isDurable ? [...ON_DISK, ...NO_REWRITES] : []);
  const name = `bullmq_${randomUUID().slice(0, 8)}`;
  const settings: WorkerSettings = { ...rival, name, redisUrl: server.address };
  const worker = fork(new URL('./worker.js', import.meta.url), [JSON.stringify(settings)]);
  const exited = once(worker, 'exit');
  const nextMessage = async (): Promise<unknown> => {
    const died = exited.then(() => Promise.reject(new Error("BullMQ's worker has ended.")));
    return (await Promise.race([once(worker, 'message'), died]))[0];
  };
  await nextMessage().catch(async (error: unknown) => {
    await server.dispose();
    throw error;
  });
  const redis = new Redis(server.address);
  const queue = new Queue<Call>(name, { connection: redis });

  return {
    pids: { worker: worker.pid, redis: server.pid },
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
      while (worker.connected && (await queue.getJobCountByTypes('waiting', 'active')) > 0) {
        await sleep(25);
      }
      const seconds = (performance.now() - startedAt) / 1000;
      provider.close();
      if (worker.connected) worker.send(run);
      if ((await nextMessage()) !== calls) throw new Error('BullMQ did not store every record.');
      return seconds;
    },
    async stop() {
      if (worker.connected) worker.disconnect();
      await Promise.all([queue.close(), exited]);
      redis.disconnect();
      await server.dispose();
    },
  };
}
