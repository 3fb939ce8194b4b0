import { hash } from 'node:crypto';
import { Worker, type Job } from 'bullmq';
import { Redis } from 'ioredis';
import Sqlite from 'libsql';
import { createPool } from 'mysql2/promise';
import { request } from 'undici';
import { v7 as uuid } from 'uuid';

const [redisUrl = '', database = ''] = process.argv.slice(2);

/** The columns and indexes of Catraca's table of records. */
const SCHEMA = [
  `CREATE TABLE bullmq_records (id VARCHAR(64) PRIMARY KEY, naturalId VARCHAR(64) UNIQUE,
    connectionId VARCHAR(64), setId VARCHAR(64), kind VARCHAR(64), account VARCHAR(128),
    \`key\` VARCHAR(255), hash VARCHAR(64), json MEDIUMTEXT, updatedAt BIGINT, version INT)`,
  'CREATE INDEX by_connection ON bullmq_records (connectionId, id)',
  'CREATE INDEX by_set ON bullmq_records (setId, id)',
];
const INSERT = "INSERT INTO bullmq_records VALUES (?, ?, ?, ?, 'item', ?, ?, ?, ?, ?, 1)";

/** Both are as durable as Catraca's own. */
async function connect(): Promise<(values: unknown[]) => unknown> {
  if (database.startsWith('mysql:')) {
    const pool = createPool({ uri: database, connectionLimit: 10 });
    for (const statement of SCHEMA) await pool.query(statement);
    return (values) => pool.query(INSERT, values);
  }
  const file = new Sqlite(database);
  const pragmas = ['locking_mode = EXCLUSIVE', 'journal_mode = WAL', 'synchronous = FULL'];
  file.exec([...pragmas.map((it) => `PRAGMA ${it}`), ...SCHEMA].join(';'));
  const statement = file.prepare(INSERT);
  return (values) => statement.run(values);
}

const insert = await connect();
const digest = (text: string): string => hash('sha256', text, 'base64url');

async function fetchAndStore({
  data,
}: Job<Record<'url' | 'run' | 'account', string>>): Promise<void> {
  const { url, run, account } = data;
  const { body } = await request(url);
  for (const item of ((await body.json()) as { items: { id: string }[] }).items) {
    const json = JSON.stringify(item);
    const [naturalId, setId] = [item.id, account].map((it) => digest(run + it).slice(0, 27));
    await insert([uuid(), naturalId, run, setId, account, item.id, digest(json), json, Date.now()]);
  }
}

// The faster of the concurrencies tried: at 512 it loses a tenth.
const worker = new Worker('calls', fetchAndStore, {
  connection: new Redis(redisUrl, { maxRetriesPerRequest: null }),
  concurrency: 128,
  removeOnComplete: { count: 0 },
});
await worker.waitUntilReady();
process.on('disconnect', () => process.exit());
process.send?.('ready');
