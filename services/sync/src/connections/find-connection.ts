import { notFound, type Database, type Session } from '@catraca/platform';
import { Connection } from './connection.entities.js';

export type LiveConnection = Connection & { name: string };

export function isLive(connection: Connection | undefined): connection is LiveConnection {
  return typeof connection?.name === 'string';
}

function live(connection: Connection | undefined): LiveConnection {
  if (!isLive(connection)) throw notFound('connection');
  return connection;
}

export async function findConnection(session: Session, name: string): Promise<LiveConnection> {
  return live((await session.findBy(Connection, 'name', [name]))[0]);
}

export async function lockConnectionById(session: Session, id: string): Promise<LiveConnection> {
  return live((await session.lock(Connection, [id]))[0]);
}

export async function lockConnection(session: Session, name: string): Promise<LiveConnection> {
  return lockConnectionById(session, (await findConnection(session, name)).id);
}

/** A deleted connection's data is removed bit by bit, so what was read of it may be only a part. */
export async function refuseDeleted(session: Session, id: string): Promise<void> {
  const [connection] = await session.findBy(Connection, 'id', [id], ['name']);
  if (!connection?.name) throw notFound('connection');
}

/** Fails, rather than end early, if the connection was deleted meanwhile. */
export async function* whileConnected<T>(
  database: Database,
  id: string,
  items: AsyncIterable<T>,
): AsyncGenerator<T> {
  yield* items;
  await database.read((session) => refuseDeleted(session, id));
}
