import { createConnection } from 'mysql2/promise';
import pg from 'pg';

const ROWS_PER_STATEMENT = 1000;

export interface Sql {
  query(text: string): Promise<Record<string, unknown>[]>;
  end(): Promise<void>;
}

export async function logIn(url: string): Promise<Sql> {
  if (url.startsWith('postgres')) {
    const client = new pg.Client(url);
    await client.connect();
    return {
      query: async (text) => (await client.query<Record<string, unknown>>(text)).rows,
      end: () => client.end(),
    };
  }
  const client = await createConnection(url);
  return {
    query: async (text) => (await client.query(text))[0] as Record<string, unknown>[],
    end: () => client.end(),
  };
}

/** The same rows by plain INSERTs, with no feed to read, no types to find and no cursor. In seconds. */
export async function timePlainInsert(sql: Sql, table: string, count: number): Promise<number> {
  await sql.query(
    `CREATE TABLE ${table} (id varchar(255) PRIMARY KEY, total_cents bigint, note text, data text)`,
  );
  const note = 'Text that brings a record to the size of an ordinary one, about 150 bytes.';
  const startedAt = performance.now();
  for (let first = 0; first < count; first += ROWS_PER_STATEMENT) {
    const rows = Array.from({ length: Math.min(ROWS_PER_STATEMENT, count - first) }, (_, n) => {
      const item = { id: `a-${first}-${n}`, totalCents: n * 100, note };
      return `('${item.id}', ${item.totalCents}, '${note}', '${JSON.stringify(item)}')`;
    });
    await sql.query(`INSERT INTO ${table} VALUES ${rows.join()}`);
  }
  return (performance.now() - startedAt) / 1000;
}
