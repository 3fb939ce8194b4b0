import type { Documents } from '@catraca/connector-kit';
import { clock, type ConnectionScope, type Database, type Session } from '@catraca/platform';
import { refuseUnlinkedProject } from '../connections/project-links.js';
import { DocumentRow, passageId, PassageRow, Project, projectIdOf } from './project.entities.js';
import { UploadRow } from './upload.entity.js';

const HELD = 'WHERE project = ? AND sweepAt IS NULL';

export function hasProject({ manager }: Session, name: string): Promise<boolean> {
  return manager.existsBy(Project, { id: projectIdOf(name) });
}

/** A project that does not exist passes, since the caller may be about to create it. */
export async function refuseOtherProject(
  session: Session,
  caller: ConnectionScope,
  name: string,
): Promise<void> {
  if (caller.connections && (await hasProject(session, name)))
    await refuseUnlinkedProject(session, caller, name);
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

/** The names of the documents that are on their way. */
export async function arrivingAt(session: Session, project: string): Promise<string[]> {
  const clauses = 'WHERE project = ? AND expiresAt > ? ORDER BY name';
  const rows = await session.select(UploadRow, clauses, [project, clock.now()], ['name']);
  return [...new Set(rows.map(({ name }) => name))];
}

/** What connectors may read of the projects. */
export function documentsIn(database: Database, caller: ConnectionScope = {}): Documents {
  const readProject = <T>(
    name: string,
    read: (session: Session, name: string) => Promise<T>,
  ): Promise<T> =>
    database.read(async (session) => {
      await refuseOtherProject(session, caller, name);
      return read(session, name);
    });
  return {
    hasProject: (name) => readProject(name, hasProject),
    arriving: (name) => readProject(name, arrivingAt),
    async list(name) {
      const rows = await readProject(name, documentsOf);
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
