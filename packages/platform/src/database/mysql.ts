import type { Socket } from 'node:net';
import type { Pool, PoolOptions } from 'mysql2';
import type { Connection, RowDataPacket } from 'mysql2/promise';
import { DataSource } from 'typeorm';
import type { Schema } from '../service.js';
import { StartupError } from '../startup-error.js';
import { schemaOptions } from './migrate.js';
import type { MysqlAddress } from './mysql-address.js';

/** The server ends a connection that is silent for this long, which frees a frozen replica's locks. */
export const IDLE_TRANSACTION_MS = 5000;
/** A server that says nothing for this long is taken to be gone. */
const SILENT_SERVER_MS = 15_000;
const POOL_SIZE = 10;
const MAX_WAITING_FOR_POOL = 5000;
const MIGRATION_LOCK_SECONDS = 3600;

const SESSION_SETUP = [
  'SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED',
  'SET SESSION innodb_lock_wait_timeout = 1, lock_wait_timeout = 10',
  // A replica that froze while being sent many rows is not idle, and would keep its locks a minute.
  `SET SESSION net_write_timeout = ${IDLE_TRANSACTION_MS / 1000}`,
  `SET SESSION wait_timeout = ${IDLE_TRANSACTION_MS / 1000}, ` +
    "sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION'",
];

function withTimeLimits(pool: Pool): Pool {
  return pool.on('connection', (connection) => {
    const { stream } = connection as unknown as { stream: Socket };
    const silence = Object.assign(new Error('The database is silent'), { code: 'ETIMEDOUT' });
    stream.setTimeout(SILENT_SERVER_MS, () => stream.destroy(silence));
    for (const statement of SESSION_SETUP) {
      connection.query(statement, (error) => error && connection.destroy());
    }
  });
}

async function withConnection<T>(
  address: MysqlAddress,
  work: (to: Connection) => Promise<T>,
): Promise<T> {
  const { createConnection } = await import('mysql2/promise');
  const connection = await createConnection({ ...address }).catch(
    (error: NodeJS.ErrnoException) => {
      const hint =
        error.code === 'HANDSHAKE_SSL_ERROR' ? '\nCheck its host name and DATABASE_CA_FILE.' : '';
      throw new StartupError(
        `Cannot connect to DATABASE_URL: ${error.message || error.code}${hint}`,
      );
    },
  );
  try {
    const result = await work(connection);
    await connection.end();
    return result;
  } catch (error) {
    // `end` would wait behind a query that was never answered.
    connection.destroy();
    throw error;
  }
}

/** Lets one of the replicas that start together migrate while the others wait. */
export function withMigrationLock(address: MysqlAddress, work: () => Promise<void>): Promise<void> {
  return withConnection(address, async (connection) => {
    const [[row]] = await connection.query<RowDataPacket[]>(
      // A lock belongs to the whole server, and its name has at most 64 characters.
      "SELECT GET_LOCK(CONCAT('catraca:', LEFT(SHA2(DATABASE(), 256), 32)), ?) AS held",
      [MIGRATION_LOCK_SECONDS],
    );
    if (row?.held !== 1) throw new StartupError('Another process has been migrating for an hour.');
    await work();
  });
}

/** Migrations may take as long as they need, so their connections have none of the time limits. */
export async function connectMysql(
  address: MysqlAddress,
  schema: Schema,
  use: 'migrating' | 'serving',
): Promise<DataSource> {
  const [[server]] = await withConnection(address, (connection) =>
    connection.query<RowDataPacket[]>({
      sql: 'SELECT VERSION() AS version',
      timeout: SILENT_SERVER_MS,
    }),
  );
  // Loaded here, since the embedded size starts faster without it.
  const { default: mysql } = await import('mysql2');
  const createPool = (options: PoolOptions): Pool => withTimeLimits(mysql.createPool(options));
  return new DataSource({
    ...schemaOptions(schema),
    type: String(server?.version).includes('MariaDB') ? 'mariadb' : 'mysql',
    driver: use === 'serving' ? { ...mysql, createPool } : mysql,
    url: address.uri,
    charset: 'utf8mb4',
    timezone: 'Z',
    bigNumberStrings: false,
    trace: false,
    // For `Pipeline`. Users' text only ever goes in as a value.
    multipleStatements: true,
    poolSize: POOL_SIZE,
    extra: {
      ...address,
      decimalNumbers: true,
      queueLimit: MAX_WAITING_FOR_POOL,
      // The pool closes unused connections before the server does. It looks once a second, and
      // only if maxIdle is below its size.
      idleTimeout: IDLE_TRANSACTION_MS - 2500,
      maxIdle: POOL_SIZE - 1,
      gracefulEnd: true,
    },
  }).initialize();
}
