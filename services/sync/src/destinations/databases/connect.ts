import type { Address } from './address.js';
import { connectMysql } from './mysql.js';
import { connectPostgres } from './postgres.js';
import type { UserDatabase } from './user-database.js';
import { Wire } from './wire.js';

/** Lends `work` a connection. If it fails or is stopped, the server undoes what was not committed. */
export async function withUserDatabase<T>(
  address: Address,
  work: (database: UserDatabase) => Promise<T>,
  stop: AbortSignal = new AbortController().signal,
): Promise<T> {
  const wire = new Wire(address, stop);
  const connect = address.engine === 'postgres' ? connectPostgres : connectMysql;
  try {
    const database = await connect(address, wire);
    const result = await work(database);
    await database.end().catch(() => undefined);
    return result;
  } finally {
    wire.socket.destroy();
  }
}
