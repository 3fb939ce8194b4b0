import {
  Allow,
  FileBody,
  pageQuerySchema,
  pageSchema,
  Replies,
  type Page,
  type PageQuery,
} from '@catraca/platform';
import { Body, Controller, Delete, Get, Param, Put, Query, Res } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { MAX_FILE_MIB } from './limits.js';
import {
  documentPathSchema,
  documentSchema,
  projectPathSchema,
  projectSchema,
  type DocumentPath,
  type DocumentView,
  type ProjectPath,
  type ProjectView,
} from './project.schemas.js';
import { Projects } from './projects.js';

@Controller('projects')
export class ProjectsController {
  constructor(private readonly projects: Projects) {}

  @Get()
  @Allow('staff')
  @Replies(200, 'List projects', pageSchema(projectSchema))
  list(@Query({ schema: pageQuerySchema }) query: PageQuery): Promise<Page<ProjectView>> {
    return this.projects.list(query);
  }

  @Delete(':project')
  @Allow('staff')
  @Replies(204, 'Delete a project and its documents')
  remove(@Param({ schema: projectPathSchema }) { project }: ProjectPath): Promise<void> {
    return this.projects.remove(project);
  }

  @Get(':project/documents')
  @Allow('staff')
  @Replies(200, "List a project's documents", pageSchema(documentSchema))
  documents(
    @Param({ schema: projectPathSchema }) { project }: ProjectPath,
    @Query({ schema: pageQuerySchema }) query: PageQuery,
  ): Promise<Page<DocumentView>> {
    return this.projects.documents(project, query);
  }

  @Put(':project/documents/:name')
  @Allow('staff')
  @FileBody(MAX_FILE_MIB)
  @Replies(201, 'Store a document; the first one creates its project', documentSchema)
  @ApiOkResponse({ description: 'Replaced.', standardSchema: documentSchema })
  async put(
    @Param({ schema: documentPathSchema }) path: DocumentPath,
    @Body() file: Buffer,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<DocumentView> {
    const { document, isNew } = await this.projects.put(path, file);
    if (!isNew) reply.status(200);
    return document;
  }

  @Get(':project/documents/:name')
  @Allow('staff')
  @Replies(200, 'Read what was found in a document', documentSchema)
  document(@Param({ schema: documentPathSchema }) path: DocumentPath): Promise<DocumentView> {
    return this.projects.document(path);
  }

  @Delete(':project/documents/:name')
  @Allow('staff')
  @Replies(204, 'Delete a document')
  removeDocument(@Param({ schema: documentPathSchema }) path: DocumentPath): Promise<void> {
    return this.projects.removeDocument(path);
  }
}
