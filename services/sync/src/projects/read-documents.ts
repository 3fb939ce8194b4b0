import { notFound, type Session } from '@catraca/platform';
import type { Passage } from './passages.js';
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
