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
import type { Job } from '../jobs/job.entities.js';
import { DocumentRow, Project, projectIdOf } from './project.entities.js';
import { MAX_PROJECT_DOCUMENTS, type DocumentPath } from './project.schemas.js';
import { documentNamed, documentsOf } from './read-documents.js';

const MAX_PROJECT_CHARACTERS = 50_000_000;

function retire(session: Session, documents: DocumentRow[]): Promise<void> {
  const rows = documents.map(({ id }) => ({ id, sweepAt: clock.now() }));
  return session.update(DocumentRow, rows, ['sweepAt']);
}

async function unlink(session: Session, project: string): Promise<void> {
  await session.delete(ProjectLink, idsOf(await session.findBy(ProjectLink, 'project', [project])));
}

export async function findProject(session: Session, name: string): Promise<Project> {
  const [project] = await session.findBy(Project, 'id', [projectIdOf(name)]);
  if (!project) throw notFound('project');
  return project;
}

export async function createProject(session: Session, name: string): Promise<Project> {
  const id = projectIdOf(name);
  const project = { id, name, documents: 0, characters: 0, createdAt: clock.now() };
  await session.insert(Project, [project]);
  // A job that named it before it existed gives no claim to it.
  await unlink(session, name);
  return project;
}

/** A case may last for years, so a project keeps its questions and reports for as long as it exists. */
export async function isKeptByProject(session: Session, job: Job): Promise<boolean> {
  if (typeof job.project !== 'string') return false;
  const [project] = await session.findBy(Project, 'id', [projectIdOf(job.project)]);
  return project !== undefined && (project.createdAt ?? 0) <= job.createdAt;
}

/** Puts `next` in the place of the document at `path`, and returns that one. */
export async function replaceDocument(
  session: Session,
  { project: name, name: documentName }: DocumentPath,
  next: DocumentRow | undefined,
  caller: ConnectionScope,
): Promise<DocumentRow | undefined> {
  const [found] = await session.lock(Project, [projectIdOf(name)]);
  // Somebody else may have created it while the file was being read.
  if (found) await refuseUnlinkedProject(session, caller, name);
  const project = found ?? (await createProject(session, name));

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
