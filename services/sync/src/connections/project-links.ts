import { naturalId, type Connector } from '@catraca/connector-kit';
import {
  forbidden,
  groupBy,
  mayUseConnection,
  message,
  type ConnectionScope,
  type Session,
} from '@catraca/platform';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { z } from 'zod';
import { Connection } from './connection.entities.js';

/** A project belongs to the connections that it was uploaded for, and to those whose jobs read it. */
@Entity('project_links')
export class ProjectLink {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') project!: string;
  @Column('varchar') connectionId!: string;
}

export const projectLinkId = (project: string, connectionId: string): string =>
  naturalId(project, connectionId);

export function linkProject(
  session: Session,
  project: string,
  connectionId: string,
): Promise<void> {
  const id = projectLinkId(project, connectionId);
  return session.upsert(ProjectLink, [{ id, project, connectionId }]);
}

/** The names of each project's connections. */
export async function connectionsOfProjects(
  session: Session,
  projects: string[],
): Promise<(project: string) => string[]> {
  const links = await session.findBy(ProjectLink, 'project', projects);
  const ids = links.map(({ connectionId }) => connectionId);
  const connections = await session.findBy(Connection, 'id', ids, ['id', 'name']);
  const names = new Map(connections.map(({ id, name }) => [id, name]));
  const byProject = groupBy(links, ({ project }) => project);
  return (project) =>
    (byProject.get(project) ?? []).flatMap((it) => names.get(it.connectionId) ?? []).sort();
}

export async function refuseUnlinkedProject(
  session: Session,
  caller: ConnectionScope,
  project: string,
): Promise<void> {
  if (!caller.connections) return;
  const connectionsOf = await connectionsOfProjects(session, [project]);
  if (connectionsOf(project).some((name) => mayUseConnection(caller, name))) return;
  throw forbidden(message('only_own_projects', 'The project belongs to none of your connections.'));
}

/** The fields of a job's input that name a project. */
export function projectFieldsOf({ input }: Connector): string[] {
  const fields: Record<string, z.ZodType> = input instanceof z.ZodObject ? input.shape : {};
  return Object.keys(fields).filter((name) => fields[name]?.meta()?.['x-documents']);
}
