import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { LocalCluster } from '@catraca/local-servers';
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import { createConnection, type RowDataPacket } from 'mysql2/promise';
import { startProvider } from './provider.js';

const JOBS_PER_ADD = 1000;

export interface BullMq {
  /** Seconds from adding the first job until the last is done. */
  time(calls: number): Promise<number>;
  stop(): Promise<void>;
}

/** A BullMQ worker process that makes the same call, and inserts its one row. */
export async function startBullMq({
  REDIS_URL,
  DATABASE_URL,
}: LocalCluster['env']): Promise<BullMq> {
  const sql = await createConnection(DATABASE_URL);
  await sql.query('CREATE TABLE bullmq_records (id VARCHAR(64) PRIMARY KEY, json MEDIUMTEXT)');
  const worker = fork(new URL('./bullmq-worker.js', import.meta.url), [REDIS_URL, DATABASE_URL]);
  await once(worker, 'message');
  const redis = new Redis(REDIS_URL);
  const queue = new Queue('calls', { connection: redis });

  return {
    async time(calls) {
      await sql.query('TRUNCATE bullmq_records');
      const provider = await startProvider(1, 1);
      const startedAt = performance.now();
      for (let added = 0; added < calls; added += JOBS_PER_ADD) {
        const urls = Array.from(
          { length: JOBS_PER_ADD },
          (_, n) => `${provider.url}/a${added + n}`,
        );
        await queue.addBulk(urls.map((url) => ({ name: 'call', data: { url } })));
      }
      while ((await queue.getJobCountByTypes('waiting', 'active')) > 0) await sleep(25);
      const seconds = (performance.now() - startedAt) / 1000;
      provider.close();
      const [[stored]] = await sql.query<RowDataPacket[]>(
        'SELECT COUNT(*) AS count FROM bullmq_records',
      );
      if (stored?.count !== calls) throw new Error('BullMQ did not store every record.');
      return seconds;
    },
    async stop() {
      worker.disconnect();
      await Promise.all([queue.close(), sql.end()]);
      redis.disconnect();
    },
  };
}
