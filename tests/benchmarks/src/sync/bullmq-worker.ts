import { Worker, type Job } from 'bullmq';
import { Redis } from 'ioredis';
import { createPool } from 'mysql2/promise';
import { request } from 'undici';

const [redisUrl = '', databaseUrl = ''] = process.argv.slice(2);
const pool = createPool({ uri: databaseUrl, connectionLimit: 10 });

async function fetchAndStore({ data }: Job<{ url: string }>): Promise<void> {
  const { body } = await request(data.url);
  const { items } = (await body.json()) as { items: { id: string }[] };
  await pool.query('INSERT INTO bullmq_records VALUES ?', [
    items.map((it) => [it.id, JSON.stringify(it)]),
  ]);
}

// As many at once as Catraca's worker runs on one budget.
const worker = new Worker('calls', fetchAndStore, {
  connection: new Redis(redisUrl, { maxRetriesPerRequest: null }),
  concurrency: 256,
  removeOnComplete: { count: 0 },
});
await worker.waitUntilReady();
process.on('disconnect', () => process.exit());
process.send?.('ready');
