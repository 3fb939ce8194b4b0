import { Problem } from '@catraca/connector-kit';
import type { Session } from '@catraca/platform';
import { findConnection, type LiveConnection } from '../../connections/find-connection.js';
import type { Settings } from './settings.js';

export type IfoodConnection = LiveConnection & { settings: Settings };

export async function findIfoodConnection(
  session: Session,
  name: string,
): Promise<IfoodConnection> {
  const connection = await findConnection(session, name);
  if (connection.connector !== 'ifood') {
    throw new Problem(409, 'wrong_connector', `The connection uses ${connection.connector}.`);
  }
  return connection as IfoodConnection;
}
