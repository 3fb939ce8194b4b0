import { hash } from 'node:crypto';
import { checkServerIdentity } from 'node:tls';
import { groupBy, message } from '@catraca/platform';
import type { Client } from 'pg';
import type { Address } from './address.js';
import { DestinationFault } from './faults.js';
import {
  IDLE_SECONDS,
  LOCK_WAIT_SECONDS,
  type Cell,
  type FoundTables,
  type Shape,
  type UserDatabase,
} from './user-database.js';
import { CONNECT_MS, type Wire } from './wire.js';

const TYPES: Record<Shape['type'], string> = {
  boolean: 'boolean',
  // One type for all numbers, since a column cannot change its type while a view uses it.
  integer: 'numeric',
  decimal: 'numeric',
  date: 'date',
  timestamp: 'timestamp with time zone',
  // jsonb refuses some JSON, such as a text with a NUL.
  json: 'json',
  text: 'text',
};

const DESCRIBE = `
  SELECT c.relname AS name, coalesce(obj_description(c.oid, 'pg_class'), '') AS comment,
    a.attname AS "column", format_type(a.atttypid, a.atttypmod) AS type
  FROM pg_class c
  JOIN pg_namespace n ON n.oid = c.relnamespace
  JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped
  WHERE n.nspname = $1 AND c.relname LIKE $2`;

const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/** It keeps nothing in the session, so it also works through a pooler. */
class Postgres implements UserDatabase {
  readonly capacity = { columns: 250, digits: 1000, scale: 1000, holdsNul: false, utcSuffix: 'Z' };

  constructor(
    private readonly client: Client,
    private readonly wire: Wire,
    private readonly schema: string,
  ) {}

  async query<Row>(sql: string, values?: Cell[], timeoutMs?: number): Promise<Row[]> {
    return (await this.wire.within(() => this.client.query(sql, values), timeoutMs)).rows as Row[];
  }

  async alone<T>(prefix: string, work: () => Promise<T>): Promise<T> {
    const lock = hash('sha256', `catraca:${this.schema}:${prefix}`, 'buffer').readBigInt64BE();
    await this.query(
      'BEGIN ISOLATION LEVEL READ COMMITTED; ' +
        `SET LOCAL lock_timeout = '${LOCK_WAIT_SECONDS}s'; ` +
        `SET LOCAL idle_in_transaction_session_timeout = '${IDLE_SECONDS}s'; ` +
        `SELECT pg_advisory_xact_lock(${lock})`,
    );
    const result = await work();
    await this.query('COMMIT');
    return result;
  }

  async describe(prefix: string): Promise<FoundTables> {
    type Row = Record<'name' | 'comment' | 'column' | 'type', string>;
    const rows = await this.query<Row>(DESCRIBE, [this.schema, `${prefix}%`]);
    const found: FoundTables = new Map();
    for (const [name, ofTable] of groupBy(rows, (row) => row.name)) {
      const columns = new Map(ofTable.map(({ column, type }) => [column, type]));
      found.set(name, { comment: ofTable[0]?.comment ?? '', columns });
    }
    return found;
  }

  end(): Promise<void> {
    return this.wire.within(() => this.client.end(), CONNECT_MS);
  }

  table = (name: string): string => `${quoted(this.schema)}.${quoted(name)}`;
  column = quoted;
  placeholder = (position: number): string => `$${position}`;
  sqlType = ({ type }: Shape): string => TYPES[type];
  shortText = (): string => 'text';

  createTable(name: string, definitions: string[], comment: string, indexed?: string): string[] {
    const table = this.table(name);
    return [
      `CREATE TABLE ${table} (${definitions.join(', ')})`,
      `COMMENT ON TABLE ${table} IS '${comment}'`,
      ...(indexed ? [`CREATE INDEX ON ${table} (${quoted(indexed)})`] : []),
    ];
  }

  changeType(column: string, sqlType: string): string {
    return `ALTER COLUMN ${quoted(column)} TYPE ${sqlType} USING ${quoted(column)}::${sqlType}`;
  }

  replaceOnConflict(key: string[], columns: string[]): string {
    const assignments = columns.map(quoted).map((it) => `${it} = excluded.${it}`);
    return `ON CONFLICT (${key.map(quoted).join()}) DO UPDATE SET ${assignments.join()}`;
  }
}

async function schemaToUse(client: Client, wire: Wire, asked: string | undefined): Promise<string> {
  const { rows } = await wire.within(() =>
    client.query<{ schema: string; encoding: string }>(
      `SELECT nspname AS schema, current_setting('server_encoding') AS encoding
       FROM pg_namespace WHERE nspname = coalesce($1, current_schema())`,
      [asked ?? null],
    ),
  );
  const [found] = rows;
  if (!found) {
    const advice = 'The schema does not exist. Create it, or name another with ?schema=';
    throw new DestinationFault(message('destination_no_schema', advice));
  }
  const { schema, encoding } = found;
  if (encoding === 'UTF8' || encoding === 'SQL_ASCII') return schema;
  const text = `The database is in ${encoding}, which cannot hold every text. Use one in UTF8`;
  throw new DestinationFault(message('destination_encoding', text, { encoding }));
}

export async function connectPostgres(address: Address, wire: Wire): Promise<UserDatabase> {
  const { default: pg } = await import('pg');
  const { host, port, database, user, password, tls, certificateAuthority } = address;
  const client = new pg.Client({
    host,
    port,
    database,
    user,
    // In place of an empty text, the driver would send this machine's PGPASSWORD.
    password: () => password,
    ssl: tls !== 'disable' && {
      ca: certificateAuthority,
      rejectUnauthorized: true,
      checkServerIdentity: tls === 'verify-full' ? checkServerIdentity : () => undefined,
    },
    stream: () => wire.socket,
    application_name: 'catraca',
  });
  // The call under way, or the next one, fails too.
  client.on('error', () => undefined);
  await wire.within(() => client.connect(), CONNECT_MS);
  return new Postgres(client, wire, await schemaToUse(client, wire, address.schema));
}
