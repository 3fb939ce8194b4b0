import {
  clock,
  idsOf,
  message,
  notFound,
  Problem,
  type ConnectionScope,
  type Session,
} from '@catraca/platform';
import { ProjectLink, refuseUnlinkedProject } from '../connections/project-links.js';
import { DocumentRow, Project, projectIdOf } from './project.entities.js';
import type { DocumentPath } from './project.schemas.js';
import { documentNamed, documentsOf } from './read-documents.js';

const MAX_PROJECT_CHARACTERS = 50_000_000;
const MAX_PROJECT_DOCUMENTS = 2000;

function retire(session: Session, documents: DocumentRow[]): Promise<void> {
  const rows = documents.map(({ id }) => ({ id, sweepAt: clock.now() }));
  return session.update(DocumentRow, rows, ['sweepAt']);
}

async function unlink(session: Session, project: string): Promise<void> {
  await session.delete(ProjectLink, idsOf(await session.findBy(ProjectLink, 'project', [project])));
}

/** Puts `next` in the place of the document at `path`, and returns that one. */
export async function replaceDocument(
  session: Session,
  { project: name, name: documentName }: DocumentPath,
  next: DocumentRow | undefined,
  caller: ConnectionScope,
): Promise<DocumentRow | undefined> {
  const id = projectIdOf(name);
  const [found] = await session.lock(Project, [id]);
  const project = found ?? { id, name, documents: 0, characters: 0 };
  if (found) {
    // Somebody else may have created it while the file was being read.
    await refuseUnlinkedProject(session, caller, name);
  } else {
    await session.insert(Project, [project]);
    // A job that named it before it existed gives no claim to it.
    await unlink(session, name);
  }

  const previous = await documentNamed(session, name, documentName);
  if (!previous && !next) throw notFound('document');
  project.documents += (next ? 1 : 0) - (previous ? 1 : 0);
  project.characters += (next?.characters ?? 0) - (previous?.characters ?? 0);
  if (project.documents > MAX_PROJECT_DOCUMENTS || project.characters > MAX_PROJECT_CHARACTERS) {
    const most = { documents: MAX_PROJECT_DOCUMENTS, characters: MAX_PROJECT_CHARACTERS };
    const text = `A project holds up to ${most.documents} documents and ${most.characters} characters.`;
    throw new Problem(409, 'project_full', message('project_full', text, most));
  }
  await session.update(Project, [project], ['documents', 'characters']);
  if (previous) await retire(session, [previous]);
  if (next) await session.update(DocumentRow, [{ id: next.id, sweepAt: null }], ['sweepAt']);
  return previous;
}

export async function removeProject(session: Session, name: string): Promise<void> {
  const [project] = await session.lock(Project, [projectIdOf(name)]);
  if (!project) throw notFound('project');
  await retire(session, await documentsOf(session, name));
  await unlink(session, name);
  await session.delete(Project, [project.id]);
}
