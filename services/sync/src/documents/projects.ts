import {
  chunks,
  clock,
  Database,
  DAY_MS,
  message,
  newId,
  notFound,
  pageById,
  Problem,
  toPage,
  type Page,
  type PageQuery,
  type Session,
} from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { MAX_PROJECT_CHARACTERS, MAX_PROJECT_DOCUMENTS } from './limits.js';
import { DocumentRow, passageId, PassageRow, Project, projectIdOf } from './project.entities.js';
import {
  presentDocument,
  type DocumentPath,
  type DocumentView,
  type ProjectView,
} from './project.schemas.js';
import { documentNamed, documentsOf, hasProject } from './read-documents.js';
import { TextExtractor } from './text-extractor.js';

const PASSAGES_PER_TRANSACTION = 100;
/** An upload that is not stored by then has died with its process. */
const STORING_MS = DAY_MS;

function retire(session: Session, documents: DocumentRow[]): Promise<void> {
  const rows = documents.map(({ id }) => ({ id, sweepAt: clock.now() }));
  return session.update(DocumentRow, rows, ['sweepAt']);
}

/** Puts `next` in the place of the document at `path`, and returns that one. */
async function replace(
  session: Session,
  { project: name, name: documentName }: DocumentPath,
  next: DocumentRow | undefined,
): Promise<DocumentRow | undefined> {
  const id = projectIdOf(name);
  const [found] = await session.lock(Project, [id]);
  const project = found ?? { id, name, documents: 0, characters: 0 };
  if (!found) await session.insert(Project, [project]);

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

@Injectable()
export class Projects {
  constructor(
    private readonly database: Database,
    private readonly extractor: TextExtractor,
  ) {}

  /** The text is stored in short transactions, and a last one makes the document appear whole. */
  async put(path: DocumentPath, file: Buffer): Promise<{ document: DocumentView; isNew: boolean }> {
    const { passages, ...extracted } = await this.extractor.extract({ name: path.name, file });
    const row: DocumentRow = {
      id: newId(),
      ...path,
      ...extracted,
      bytes: file.length,
      passages: passages.length,
      uploadedAt: clock.now(),
      sweepAt: clock.now() + STORING_MS,
    };
    const rows = passages.map((passage, index) => ({ id: passageId(row.id, index), ...passage }));
    await this.database.transaction((session) => session.insert(DocumentRow, [row]));
    for (const some of chunks(rows, PASSAGES_PER_TRANSACTION)) {
      await this.database.transaction((session) => session.insert(PassageRow, some));
    }
    const previous = await this.database.transaction((session) => replace(session, path, row));
    return { document: presentDocument(row), isNew: !previous };
  }

  async removeDocument(path: DocumentPath): Promise<void> {
    await this.database.transaction((session) => replace(session, path, undefined));
  }

  remove(name: string): Promise<void> {
    return this.database.transaction(async (session) => {
      const [project] = await session.lock(Project, [projectIdOf(name)]);
      if (!project) throw notFound('project');
      await retire(session, await documentsOf(session, name));
      await session.delete(Project, [project.id]);
    });
  }

  async list(query: PageQuery): Promise<Page<ProjectView>> {
    const rows = await this.database.read(({ manager }) =>
      manager.find(Project, pageById<Project>(query)),
    );
    return toPage(rows, query, ({ id, ...project }) => project);
  }

  documents(project: string, query: PageQuery): Promise<Page<DocumentView>> {
    const options = pageById<DocumentRow>(query, { project, sweepAt: IsNull() });
    return this.database.read(async (session) => {
      if (!(await hasProject(session, project))) throw notFound('project');
      return toPage(await session.manager.find(DocumentRow, options), query, presentDocument);
    });
  }

  async document({ project, name }: DocumentPath): Promise<DocumentView> {
    const row = await this.database.read((session) => documentNamed(session, project, name));
    if (!row) throw notFound('document');
    return presentDocument(row);
  }
}
