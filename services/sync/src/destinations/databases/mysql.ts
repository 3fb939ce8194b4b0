import type { Connection } from 'mysql2/promise';
import type { Address } from './address.js';
import { lockedFault } from './faults.js';
import {
  IDLE_SECONDS,
  LOCK_WAIT_SECONDS,
  type Cell,
  type FoundTables,
  type Shape,
  type UserDatabase,
} from './user-database.js';
import { CONNECT_MS, type Wire } from './wire.js';

const TYPES: Record<Exclude<Shape['type'], 'decimal'>, string> = {
  boolean: 'tinyint',
  integer: 'bigint',
  date: 'date',
  timestamp: 'datetime(6)',
  // MySQL's own JSON type rounds decimals. Its JSON functions also read text.
  json: 'longtext',
  text: 'longtext',
};

const SESSION_SETUP =
  `SET SESSION autocommit = 0, wait_timeout = ${IDLE_SECONDS}, ` +
  `lock_wait_timeout = ${LOCK_WAIT_SECONDS}, innodb_lock_wait_timeout = ${LOCK_WAIT_SECONDS}, ` +
  "sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION'";

/** A lock belongs to the whole server, and its name has at most 64 characters. */
const LOCK_NAME = "CONCAT('catraca:', LEFT(SHA2(CONCAT(DATABASE(), ':', ?), 256), 32))";

const quoted = (name: string): string => `\`${name}\``;

class Mysql implements UserDatabase {
  readonly capacity = { columns: 150, digits: 35, scale: 30, holdsNul: true, utcSuffix: '' };

  /** `collation` tells apart texts that differ in case, accents or trailing spaces. */
  constructor(
    private readonly connection: Connection,
    private readonly wire: Wire,
    private readonly collation: string,
  ) {}

  /** Values are bound, not escaped, which could double a large record past the server's packet size. */
  async query<Row>(sql: string, values?: Cell[], timeoutMs?: number): Promise<Row[]> {
    const { connection } = this;
    const [rows] = await this.wire.within(
      () => (values ? connection.execute(sql, values) : connection.query(sql)),
      timeoutMs,
    );
    return rows as Row[];
  }

  /** The lock is the session's, since a row's would end with each change of a table. */
  async alone<T>(prefix: string, work: () => Promise<T>): Promise<T> {
    const take = `SELECT GET_LOCK(${LOCK_NAME}, ${LOCK_WAIT_SECONDS}) AS held`;
    const [lock] = await this.query<{ held: number }>(take, [prefix]);
    if (lock?.held !== 1) throw lockedFault();
    const result = await work();
    await this.query('COMMIT');
    await this.query(`DO RELEASE_LOCK(${LOCK_NAME})`, [prefix]);
    return result;
  }

  async describe(prefix: string): Promise<FoundTables> {
    const where = `WHERE table_schema = DATABASE() AND table_name LIKE '${prefix}%'`;
    const tables = await this.query<Record<'name' | 'comment', string>>(
      'SELECT CAST(table_name AS CHAR) AS name, CAST(table_comment AS CHAR) AS comment ' +
        `FROM information_schema.tables ${where}`,
    );
    const columns = await this.query<Record<'owner' | 'name' | 'type', string>>(
      'SELECT CAST(table_name AS CHAR) AS owner, CAST(column_name AS CHAR) AS name, ' +
        `CAST(column_type AS CHAR) AS type FROM information_schema.columns ${where}`,
    );
    const found: FoundTables = new Map(
      tables.map(({ name, comment }) => [name, { comment, columns: new Map() }]),
    );
    for (const { owner, name, type } of columns) {
      // MariaDB gives an integer's display width.
      found.get(owner)?.columns.set(name.toLowerCase(), type.replace(/int\(\d+\)/, 'int'));
    }
    return found;
  }

  end(): Promise<void> {
    return this.wire.within(() => this.connection.end(), CONNECT_MS);
  }

  table = quoted;
  column = quoted;
  placeholder = (): string => '?';
  shortText = (length: number): string => `varchar(${length})`;

  sqlType({ type, scale = 0 }: Shape): string {
    return type === 'decimal' ? `decimal(${this.capacity.digits + scale},${scale})` : TYPES[type];
  }

  createTable(name: string, definitions: string[], comment: string, indexed?: string): string[] {
    const parts = indexed ? [...definitions, `INDEX (${quoted(indexed)})`] : definitions;
    return [
      `CREATE TABLE ${quoted(name)} (${parts.join(', ')}) ENGINE = InnoDB ROW_FORMAT = DYNAMIC ` +
        `CHARACTER SET utf8mb4 COLLATE ${this.collation} COMMENT '${comment}'`,
    ];
  }

  changeType(column: string, sqlType: string): string {
    return `MODIFY COLUMN ${quoted(column)} ${sqlType}`;
  }

  /** A clash on a unique index of the user's own must fail, and not overwrite another record's row. */
  replaceOnConflict(key: string[], columns: string[]): string {
    const given = (column: string): string => `${column} = VALUES(${column})`;
    const guards = key.map(quoted).map((it) => `${it} = IF(${given(it)}, ${it}, NULL)`);
    return `ON DUPLICATE KEY UPDATE ${[...guards, ...columns.map(quoted).map(given)].join()}`;
  }
}

export async function connectMysql(address: Address, wire: Wire): Promise<UserDatabase> {
  const { default: mysql } = await import('mysql2');
  const { host, port, database, user, password, tls, certificateAuthority: ca } = address;
  const connection = mysql
    .createConnection({
      host,
      port,
      database,
      user,
      password,
      ssl: tls === 'disable' ? undefined : { ca, verifyIdentity: tls === 'verify-full' },
      // Without `_host`, the certificate of an IP address would be checked against "localhost".
      stream: () => Object.assign(wire.socket.connect(port, host), { _host: host }),
      // With no TLS, MySQL's usual login takes the password encrypted with the server's RSA key.
      allowPublicKeyRetrieval: true,
      charset: 'utf8mb4',
      flags: ['-LOCAL_FILES'],
      maxPreparedStatements: 16,
    })
    // The call under way, or the next one, fails too.
    .on('error', () => undefined)
    .promise();
  await wire.within(() => connection.connect(), CONNECT_MS);
  await wire.within(() => connection.query(SESSION_SETUP));
  const [rows] = await wire.within(() => connection.query('SELECT VERSION() AS version'));
  const isMariaDb = (rows as { version: string }[])[0]?.version.includes('MariaDB');
  return new Mysql(connection, wire, isMariaDb ? 'utf8mb4_nopad_bin' : 'utf8mb4_0900_bin');
}
