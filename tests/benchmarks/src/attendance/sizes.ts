import { execFile } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { scratchFolder, startCatraca, startCluster, type Catraca } from '@catraca/local-servers';
import { createConnection } from 'mysql2/promise';

export interface Size {
  start(): Promise<Catraca>;
  /** While the server is stopped. */
  load(statements: string[]): Promise<void>;
  dispose(): Promise<void>;
}

const ENV = { CATRACA_REQUESTS_PER_SECOND: '100000' };

/** In a process of its own, which is sure to let go of the file. Indexes are faster to build afterwards. */
const LOAD = `
  const [file, ...statements] = process.argv.slice(1);
  const database = new (require('libsql'))(file);
  const indexes = database.prepare("SELECT name, sql FROM sqlite_master WHERE type = 'index' AND " +
    "sql IS NOT NULL AND tbl_name IN ('checkin_scans', 'checkin_visits')").all();
  database.exec([
    'PRAGMA journal_mode = OFF', 'PRAGMA synchronous = OFF', 'PRAGMA cache_size = -1000000',
    ...indexes.map(({ name }) => 'DROP INDEX ' + name), ...statements, ...indexes.map(({ sql }) => sql),
  ].join(';'));`;

export async function embedded(): Promise<Size> {
  const folder = await scratchFolder('attendance');
  return {
    start: () => startCatraca([], { ...ENV, CATRACA_DATA_DIR: folder }),
    async load(statements) {
      const args = ['-e', LOAD, join(folder, 'checkin.db'), ...statements];
      await promisify(execFile)(process.execPath, args, { cwd: import.meta.dirname });
    },
    dispose: () => rm(folder, { recursive: true }),
  };
}

export async function cluster(): Promise<Size> {
  const servers = await startCluster({
    mariadb: ['--innodb-buffer-pool-size=4G', '--innodb-log-file-size=1G'],
  });
  return {
    start: () => startCatraca(['checkin'], { ...ENV, ...servers.env }),
    async load(statements) {
      const sql = await createConnection(servers.env.DATABASE_URL);
      try {
        for (const statement of statements) await sql.query(statement);
      } finally {
        await sql.end();
      }
    },
    dispose: () => servers.dispose(),
  };
}
