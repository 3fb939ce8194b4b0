import { hash, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { Worker, type Job } from 'bullmq';
import { Redis } from 'ioredis';
import { request } from 'undici';
import { v7 as uuid } from 'uuid';
import { groupCommit } from './group-commit.js';
import type { Call, WorkerSettings } from './index.js';
import { relay } from './relay.js';
import { mariaDbTables, sqliteTables, type Rows } from './tables.js';

/** Catraca's own topic for changed records, so that the partitions are the same. */
const TOPIC = 'sync.events';
/** It is no faster at 512. */
const CONCURRENCY = 128;

const { name, redisUrl, storage, commits } = JSON.parse(process.argv[2] ?? '') as WorkerSettings;

const tables =
  'folder' in storage
    ? sqliteTables(join(storage.folder, `${name}.db`))
    : await mariaDbTables(storage.DATABASE_URL, name);
if ('KAFKA_BROKERS' in storage) void relay(tables, storage.KAFKA_BROKERS);
const insert = commits === 'grouped' ? groupCommit(tables) : (rows: Rows) => tables.insert(rows);

const digest = (text: string): string => hash('sha256', text, 'base64url');
let changeNumber = 0;

function addRows(rows: Rows, { run, account }: Call, item: { id: string }): void {
  const [id, key, json, now] = [uuid(), item.id, JSON.stringify(item), Date.now()];
  const [naturalId, setId] = [key, account].map((it) => digest(run + it).slice(0, 27));
  const content = digest(json);
  const identity = [id, naturalId, run, setId, 'item', account, key];
  rows.records.push([...identity, content, json, now, null, now, run, ++changeNumber, 1]);
  rows.links.push([`${run}:${id}`, content.slice(0, 11)]);
  const event = {
    specversion: '1.0',
    id: randomUUID(),
    source: '/bullmq',
    type: 'RecordChanged',
    subject: id,
    time: new Date(now).toISOString(),
    datacontenttype: 'application/json',
    data: { connection: run, jobId: run, kind: 'item', account, key, hash: content, version: 1 },
  };
  rows.outbox.push([TOPIC, id, JSON.stringify(event), now]);
}

/** It takes every record for new, and has no limiter, so it does less than Catraca. */
async function fetchAndStore({ data }: Job<Call>): Promise<void> {
  const { body } = await request(data.url);
  const { items } = (await body.json()) as { items: { id: string }[] };
  const rows: Rows = { records: [], links: [], outbox: [] };
  for (const item of items) addRows(rows, data, item);
  await insert(rows);
}

const worker = new Worker(name, fetchAndStore, {
  connection: new Redis(redisUrl, { maxRetriesPerRequest: null }),
  concurrency: CONCURRENCY,
  removeOnComplete: { count: 0 },
});
await worker.waitUntilReady();
process.on('disconnect', () => process.exit());
process.on('message', (run: string) => {
  const sql = `SELECT COUNT(*) AS total FROM records WHERE connectionId = '${run}'`;
  void tables.query<{ total: number }>(sql).then(([row]) => process.send?.(Number(row?.total)));
});
process.send?.('ready');
