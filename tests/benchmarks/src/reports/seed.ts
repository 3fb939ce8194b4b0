import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** In a process of its own, which is sure to let go of the file. */
const RUN = `new (require('libsql'))(process.argv[1]).exec(process.argv[2])`;

/** Changes the sync database of a stopped server, as fast as it can be done. */
export async function runSql(folder: string, statements: string): Promise<void> {
  const sql = `PRAGMA synchronous = OFF; PRAGMA cache_size = -600000; ${statements}
    PRAGMA wal_checkpoint(TRUNCATE);`;
  await promisify(execFile)(process.execPath, ['-e', RUN, join(folder, 'sync.db'), sql], {
    cwd: import.meta.dirname,
  });
}

/** Spreads `count` payments over a year, among the shops that have one record each so far. */
export async function multiplyPayments(
  folder: string,
  shops: number,
  count: number,
): Promise<void> {
  const data = `json_object('id', 'p' || n, 'payer', 'Customer ' || (n * 7919 % 1000003),
    'day', date('2026-01-01', '+' || (n * 365 / ${count + 1}) || ' days'), 'cents', n % 9000 + 100,
    'state', iif(n % 10, 'paid', 'late'), 'isDisputed', json(iif(n % 50000, 'false', 'true')),
    'note', printf('%.200c', 'x'))`;
  const sql = `CREATE TEMP TABLE models AS SELECT * FROM sync_records;
    DELETE FROM sync_records; DELETE FROM sync_index_states;
    WITH RECURSIVE series(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM series WHERE n < ${count})
    INSERT INTO sync_records
      (id, naturalId, connectionId, setId, kind, account, key, hash, json, updatedAt, version, changeNumber)
    SELECT printf('%036d', n), printf('%027d', n), connectionId, setId, kind, account, 'p' || n, hash,
      ${data}, updatedAt, 1, n
    FROM series CROSS JOIN models ON models.rowid = n % ${shops} + 1;
    UPDATE sync_feed_writers SET lastNumber = ${count};`;
  await runSql(folder, sql);
}
