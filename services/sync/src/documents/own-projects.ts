import {
  idsOf,
  invalidField,
  message,
  refuseOtherConnection,
  type ConnectionScope,
  type Session,
} from '@catraca/platform';
import { Connection } from '../connections/connection.entities.js';
import { findConnection } from '../connections/find-connection.js';
import { ProjectLink, projectFieldsOf } from '../connections/project-links.js';
import type { Connectors } from '../connections/registry.js';
import { hasProject } from './read-documents.js';

const NAME_ONE = message(
  'project_needs_connection',
  'must name the connection of yours that will read the project',
);

/** The names of the projects of these connections. */
export async function projectsOf(session: Session, connections: string[]): Promise<string[]> {
  const ids = idsOf(await session.findBy(Connection, 'name', connections, ['id']));
  return (await session.findBy(ProjectLink, 'connectionId', ids)).map(({ project }) => project);
}

/**
 * The id of the connection that an upload is for, if any. Someone who is limited to some connections
 * cannot create a project for none, since they would never see it again.
 */
export async function connectionOfUpload(
  session: Session,
  connectors: Connectors,
  caller: ConnectionScope,
  { project, connection }: { project: string; connection?: string },
): Promise<string | undefined> {
  if (connection) {
    refuseOtherConnection(caller, connection);
    return (await findConnection(session, connection)).id;
  }
  if (!caller.connections || (await hasProject(session, project))) return undefined;
  const readers = connectors.all.filter((it) => projectFieldsOf(it).length > 0);
  const own = await session.findBy(Connection, 'name', caller.connections, ['id', 'connector']);
  const [only, another] = own.filter((it) => readers.some(({ name }) => name === it.connector));
  if (!only || another) throw invalidField('connection', NAME_ONE);
  return only.id;
}
