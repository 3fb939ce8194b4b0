import type { Documents, Passage } from '@catraca/connector-kit';
import { notFound, type Database, type Session } from '@catraca/platform';
import { DocumentRow, passageId, PassageRow, Project, projectIdOf } from './project.entities.js';

const HELD = 'WHERE project = ? AND sweepAt IS NULL';

export async function findProject(session: Session, name: string): Promise<Project> {
  const [project] = await session.findBy(Project, 'id', [projectIdOf(name)]);
  if (!project) throw notFound('project');
  return project;
}

export function documentsOf(session: Session, project: string): Promise<DocumentRow[]> {
  return session.select(DocumentRow, `${HELD} ORDER BY name`, [project]);
}

export async function documentNamed(
  session: Session,
  project: string,
  name: string,
): Promise<DocumentRow | undefined> {
  return (await session.select(DocumentRow, `${HELD} AND name = ?`, [project, name]))[0];
}

/** `to` is left out. */
export function passagesOf(
  session: Session,
  documentId: string,
  from: number,
  to: number,
): Promise<Passage[]> {
  const bounds = [passageId(documentId, from), passageId(documentId, to)];
  const range = 'WHERE id >= ? AND id < ? ORDER BY id';
  return session.select(PassageRow, range, bounds, ['place', 'text']);
}

/** What connectors may read of the projects. */
export function documentsIn(database: Database): Documents {
  return {
    hasProject: (name) =>
      database.read(({ manager }) => manager.existsBy(Project, { id: projectIdOf(name) })),
    list: (project) => database.read((session) => documentsOf(session, project)),
    passages: (id, from, to) => database.read((session) => passagesOf(session, id, from, to)),
  };
}
