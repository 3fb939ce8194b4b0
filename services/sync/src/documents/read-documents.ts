import type { Documents } from '@catraca/connector-kit';
import type { Database, Session } from '@catraca/platform';
import { DocumentRow, passageId, PassageRow, Project, projectIdOf } from './project.entities.js';

const HELD = 'WHERE project = ? AND sweepAt IS NULL';

export function hasProject({ manager }: Session, name: string): Promise<boolean> {
  return manager.existsBy(Project, { id: projectIdOf(name) });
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

/** What connectors may read of the projects. */
export function documentsIn(database: Database): Documents {
  return {
    hasProject: (name) => database.read((session) => hasProject(session, name)),
    async list(name) {
      const rows = await database.read((session) => documentsOf(session, name));
      return rows.map(
        ({ project, bytes, characters, pagesWithoutText, uploadedAt, sweepAt, ...it }) => it,
      );
    },
    passages(id, from, to) {
      const bounds = [passageId(id, from), passageId(id, to)];
      const range = 'WHERE id >= ? AND id < ? ORDER BY id';
      return database.read((it) => it.select(PassageRow, range, bounds, ['place', 'text']));
    },
  };
}
