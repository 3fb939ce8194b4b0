import Sqlite from 'libsql';
import { createPool } from 'mysql2/promise';

export type Rows = Record<'records' | 'links' | 'outbox', unknown[][]>;

export interface Tables {
  /** In one transaction, which is on disk when this resolves. */
  insert(rows: Rows): Promise<void>;
  query<Row>(sql: string): Promise<Row[]>;
}

const INTO = {
  records: 'records',
  links: 'links',
  outbox: 'outbox (topic, subject, payload, createdAt)',
};
const NAMES = Object.keys(INTO) as (keyof Rows)[];

/** The columns and indexes of the three tables in which Catraca stores a record. */
const schema = (serialKey: string): string => `
  CREATE TABLE records (id VARCHAR(64) PRIMARY KEY, naturalId VARCHAR(64) UNIQUE,
    connectionId VARCHAR(64), setId VARCHAR(64), kind VARCHAR(64), account VARCHAR(128),
    \`key\` VARCHAR(255), hash VARCHAR(64), json MEDIUMTEXT, updatedAt BIGINT, deletedAt BIGINT,
    readAt BIGINT, readBy VARCHAR(64), changeNumber BIGINT, version INT);
  CREATE INDEX by_connection ON records (connectionId, id);
  CREATE INDEX by_set ON records (setId, id);
  CREATE INDEX by_change ON records (connectionId, changeNumber, id);
  CREATE TABLE links (id VARCHAR(80) PRIMARY KEY, contents VARCHAR(255));
  CREATE TABLE outbox (id ${serialKey}, topic VARCHAR(64), subject VARCHAR(64),
    payload MEDIUMTEXT, createdAt BIGINT)`;

export async function mariaDbTables(url: string, name: string): Promise<Tables> {
  const database = `catraca_${name}`;
  const server = createPool(url);
  await server.query(`CREATE DATABASE ${database} COLLATE utf8mb4_nopad_bin`);
  await server.end();
  const uri = new URL(database, url).href;
  const pool = createPool({ uri, connectionLimit: 10, multipleStatements: true, trace: false });
  await pool.query(schema('BIGINT AUTO_INCREMENT PRIMARY KEY'));
  const inserts = NAMES.map((it) => `INSERT INTO ${INTO[it]} VALUES ?`).join(';');
  return {
    async insert(rows) {
      const values = NAMES.map((it) => rows[it]);
      await pool.query(`BEGIN; ${inserts}; COMMIT`, values);
    },
    query: async <Row>(sql: string) => (await pool.query(sql))[0] as Row[],
  };
}

export function sqliteTables(path: string): Tables {
  const file = new Sqlite(path);
  file.exec(`PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    ${schema('INTEGER PRIMARY KEY AUTOINCREMENT')}`);
  const insert = file.transaction((rows: Rows) => {
    for (const name of NAMES) {
      const places = rows[name][0]?.map(() => '?').join();
      const statement = file.prepare(`INSERT INTO ${INTO[name]} VALUES (${places})`);
      for (const row of rows[name]) statement.run(row);
    }
  });
  return {
    insert: (rows) => Promise.resolve(insert(rows)),
    query: <Row>(sql: string) => Promise.resolve(file.prepare(sql).all() as Row[]),
  };
}
