// Run as a process of its own, which is sure to let go of the file. Arguments: sync.db, and a count.
import { hash } from 'node:crypto';
import Database from 'libsql';

const INVOICES_PER_DUE = 4;

interface Model {
  connectionId: string;
  setId: string;
  key: string;
  json: string;
}

const [file = '', records = ''] = process.argv.slice(2);
const database = new Database(file);
const modelsOf = (kind: string): Model[] =>
  database.prepare('SELECT * FROM sync_records WHERE kind = ?').all([kind]) as Model[];
const [[due], invoices] = [modelsOf('due') as [Model], modelsOf('invoice')];
database.exec(`PRAGMA synchronous = OFF; PRAGMA cache_size = -600000; BEGIN;
  DELETE FROM sync_records; DELETE FROM sync_index_states; DELETE FROM sync_memories;`);
const insert = database.prepare(`INSERT INTO sync_records
  (id, naturalId, connectionId, setId, kind, account, key, hash, json, updatedAt, version, changeNumber)
  VALUES (?, ?, ?, ?, ?, 'default', ?, '', ?, 0, 1, ?)`);

const pad = (n: number, digits: number): string => String(n).padStart(digits, '0');
let count = 0;
function add({ connectionId, setId }: Model, kind: string, key: string, json: string): void {
  const parts = JSON.stringify([connectionId, 'default', kind, key]);
  const naturalId = hash('sha256', parts, 'base64url').slice(0, 27);
  count += 1;
  insert.run([pad(count, 36), naturalId, connectionId, setId, kind, key, json, count]);
}

// Copies of the one DU-E that is stored and of its invoices, over a year. One in 100 is blocked.
const dues = Math.ceil(Number(records) / (INVOICES_PER_DUE + 1));
for (let n = 0; n < dues; n += 1) {
  const [number, month] = [`26BR${pad(n, 10)}`, pad(1 + Math.floor((12 * n) / dues), 2)];
  let json = due.json.replaceAll(due.key, number).replaceAll('"2026-01-', `"2026-${month}-`);
  if (n % 100 === 0) json = json.replace('"bloqueio":false', '"bloqueio":true');
  for (const [at, invoice] of invoices.entries()) {
    const { key: old } = invoice;
    const key = `5126${month}${old.slice(6, 25)}${pad(n * INVOICES_PER_DUE + at, 9)}${old.slice(34)}`;
    add(invoice, 'invoice', key, JSON.stringify({ dues: [number], reply: null }));
    json = json.replaceAll(`"${old}"`, `"${key}"`);
  }
  add(due, 'due', number, json);
}
database.exec(`UPDATE sync_feed_writers SET lastNumber = ${count}; COMMIT;
  PRAGMA wal_checkpoint(TRUNCATE);`);
