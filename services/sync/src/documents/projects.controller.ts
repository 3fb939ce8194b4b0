import { publishAudit } from '@catraca/events';
import {
  Allow,
  Caller,
  chunks,
  clock,
  Database,
  DAY_MS,
  FileBody,
  mayUseConnection,
  message,
  newId,
  notFound,
  pageById,
  pageQuerySchema,
  pageSchema,
  Replies,
  toPage,
  type Credential,
  type Message,
  type Page,
  type PageQuery,
  type Session,
} from '@catraca/platform';
import { Body, Controller, Delete, Get, Param, Put, Query, Res } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { In, IsNull } from 'typeorm';
import { findConnection } from '../connections/find-connection.js';
import {
  connectionsOfProjects,
  linkProject,
  ProjectLink,
  projectLinkId,
} from '../connections/project-links.js';
import { Connectors } from '../connections/registry.js';
import { connectionOfUpload, projectsOf } from './own-projects.js';
import { DocumentRow, passageId, PassageRow, Project } from './project.entities.js';
import {
  documentPathSchema,
  documentSchema,
  presentDocument,
  projectPathSchema,
  projectSchema,
  uploadQuerySchema,
  type DocumentPath,
  type DocumentView,
  type ProjectPath,
  type ProjectView,
  type UploadQuery,
} from './project.schemas.js';
import { removeProject, replaceDocument } from './projects.js';
import { documentNamed, hasProject } from './read-documents.js';
import { TextExtractor } from './text-extractor.js';

const MAX_FILE_MIB = 64;
const PASSAGES_PER_TRANSACTION = 100;
/** An upload that is not stored by then has died with its process. */
const STORING_MS = DAY_MS;

/** A document's name is left out of the trail, since it is often a person's. */
function auditProject(
  session: Session,
  caller: Credential,
  action: Message,
  name: string,
  details?: object,
): Promise<void> {
  const subject = { type: 'project', id: name, name };
  return publishAudit(session, caller, { action, subject, after: details });
}

@Controller('projects')
export class ProjectsController {
  constructor(
    private readonly database: Database,
    private readonly extractor: TextExtractor,
    private readonly connectors: Connectors,
  ) {}

  @Get()
  @Allow('operator')
  @Replies(200, 'List projects', pageSchema(projectSchema))
  list(
    @Query({ schema: pageQuerySchema }) query: PageQuery,
    @Caller() caller: Credential,
  ): Promise<Page<ProjectView>> {
    return this.database.read(async (session) => {
      const own = caller.connections && { name: In(await projectsOf(session, caller.connections)) };
      const rows = await session.manager.find(Project, pageById<Project>(query, own));
      const connectionsOf = await connectionsOfProjects(
        session,
        rows.map(({ name }) => name),
      );
      return toPage(rows, query, ({ id, ...project }) => ({
        ...project,
        connections: connectionsOf(project.name).filter((it) => mayUseConnection(caller, it)),
      }));
    });
  }

  @Delete(':project/connections/:name')
  @Allow('admin')
  @Replies(204, "Take a project from a connection's operators, until its next job there")
  unlink(
    @Param({ schema: documentPathSchema }) { project, name }: DocumentPath,
    @Caller() caller: Credential,
  ): Promise<void> {
    return this.database.transaction(async (session) => {
      if (!(await hasProject(session, project))) throw notFound('project');
      const { id } = await findConnection(session, name);
      await session.delete(ProjectLink, [projectLinkId(project, id)]);
      const action = message('project.unlinked', "Took a project from a connection's operators");
      await auditProject(session, caller, action, project, { connection: name });
    });
  }

  @Delete(':project')
  @Allow('operator')
  @Replies(204, 'Delete a project and its documents')
  remove(
    @Param({ schema: projectPathSchema }) { project }: ProjectPath,
    @Caller() caller: Credential,
  ): Promise<void> {
    return this.database.transaction(async (session) => {
      await removeProject(session, project);
      await auditProject(session, caller, message('project.deleted', 'Deleted a project'), project);
    });
  }

  @Get(':project/documents')
  @Allow('operator')
  @Replies(200, "List a project's documents", pageSchema(documentSchema))
  documents(
    @Param({ schema: projectPathSchema }) { project }: ProjectPath,
    @Query({ schema: pageQuerySchema }) query: PageQuery,
  ): Promise<Page<DocumentView>> {
    const options = pageById<DocumentRow>(query, { project, sweepAt: IsNull() });
    return this.database.read(async (session) => {
      if (!(await hasProject(session, project))) throw notFound('project');
      return toPage(await session.manager.find(DocumentRow, options), query, presentDocument);
    });
  }

  /** The text is stored in short transactions, and a last one makes the document appear whole. */
  @Put(':project/documents/:name')
  @Allow('operator')
  @FileBody(MAX_FILE_MIB)
  @Replies(201, 'Store a document; the first one creates its project', documentSchema)
  @ApiOkResponse({ description: 'Replaced.', standardSchema: documentSchema })
  async put(
    @Param({ schema: documentPathSchema }) path: DocumentPath,
    @Query({ schema: uploadQuerySchema }) query: UploadQuery,
    @Body() file: Buffer,
    @Caller() caller: Credential,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<DocumentView> {
    const connectionId = await this.database.read((session) =>
      connectionOfUpload(session, this.connectors, caller, { ...path, ...query }),
    );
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
    const previous = await this.database.transaction(async (session) => {
      const replaced = await replaceDocument(session, path, row, caller);
      if (connectionId) await linkProject(session, path.project, connectionId);
      const action = message('document.stored', 'Stored a document in a project');
      await auditProject(session, caller, action, path.project, { bytes: row.bytes });
      return replaced;
    });
    if (previous) reply.status(200);
    return presentDocument(row);
  }

  @Get(':project/documents/:name')
  @Allow('operator')
  @Replies(200, 'Read what was found in a document', documentSchema)
  async document(@Param({ schema: documentPathSchema }) path: DocumentPath): Promise<DocumentView> {
    const row = await this.database.read((it) => documentNamed(it, path.project, path.name));
    if (!row) throw notFound('document');
    return presentDocument(row);
  }

  @Delete(':project/documents/:name')
  @Allow('operator')
  @Replies(204, 'Delete a document')
  async removeDocument(
    @Param({ schema: documentPathSchema }) path: DocumentPath,
    @Caller() caller: Credential,
  ): Promise<void> {
    await this.database.transaction(async (session) => {
      await replaceDocument(session, path, undefined, caller);
      const action = message('document.deleted', 'Deleted a document of a project');
      await auditProject(session, caller, action, path.project);
    });
  }
}
