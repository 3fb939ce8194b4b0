import {
  Allow,
  BodyLimit,
  Caller,
  chunks,
  clock,
  Database,
  DAY_MS,
  FileBody,
  message,
  newId,
  notFound,
  pageById,
  pageQuerySchema,
  pageSchema,
  Problem,
  Replies,
  toPage,
  type Credential,
  type Page,
  type PageQuery,
} from '@catraca/platform';
import { Body, Controller, Delete, Get, Param, Post, Put, Query, Res } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { IsNull } from 'typeorm';
import { linkProject } from '../connections/project-links.js';
import { Connectors } from '../connections/registry.js';
import { auditProject } from './audit-project.js';
import { connectionOfUpload } from './own-projects.js';
import { DocumentRow, passageId, PassageRow } from './project.entities.js';
import {
  announcementSchema,
  documentPathSchema,
  documentSchema,
  presentDocument,
  projectPathSchema,
  uploadQuerySchema,
  type Announcement,
  type DocumentPath,
  type DocumentView,
  type ProjectPath,
  type UploadQuery,
} from './project.schemas.js';
import { replaceDocument } from './projects.js';
import { documentNamed, hasProject } from './read-documents.js';
import { TextExtractor } from './text-extractor.js';
import { announce, Uploads } from './uploads.js';

const MAX_FILE_MIB = 64;
const PASSAGES_PER_TRANSACTION = 100;
/** An upload that is not stored by then was refused, or has died with its process. */
const STORING_MS = DAY_MS;

const DOCUMENT_EXISTS = new Problem(
  409,
  'document_exists',
  'The project has another document with this name.',
);

@Controller('projects')
export class DocumentsController {
  constructor(
    private readonly database: Database,
    private readonly extractor: TextExtractor,
    private readonly connectors: Connectors,
    private readonly uploads: Uploads,
  ) {}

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

  @Post(':project/uploads')
  @Allow('operator')
  @BodyLimit(2)
  @Replies(204, 'Name the files about to be sent; jobs wait for them until a minute has none')
  announce(
    @Param({ schema: projectPathSchema }) { project }: ProjectPath,
    @Body({ schema: announcementSchema }) { names }: Announcement,
  ): Promise<void> {
    return this.database.transaction(async (session) => {
      if (!(await hasProject(session, project))) throw notFound('project');
      await announce(session, project, names);
    });
  }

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
    const { row, previous } = await this.uploads.storing(reply.request, () =>
      this.store(path, query, file, caller),
    );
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

  /** The text is stored in short transactions, and a last one makes the document appear whole. */
  private async store(
    path: DocumentPath,
    query: UploadQuery,
    file: Buffer,
    caller: Credential,
  ): Promise<{ row: DocumentRow; previous: DocumentRow | undefined }> {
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
      const wouldLoseOne = replaced && replaced.sha256 !== row.sha256;
      if (wouldLoseOne && query.replace === false) throw DOCUMENT_EXISTS;
      if (connectionId) await linkProject(session, path.project, connectionId);
      const action = message('document.stored', 'Stored a document in a project');
      await auditProject(session, caller, action, path.project, { bytes: row.bytes });
      return replaced;
    });
    return { row, previous };
  }
}
