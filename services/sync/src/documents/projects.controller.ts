import {
  Allow,
  Caller,
  Database,
  mayUseConnection,
  message,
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
  type Session,
} from '@catraca/platform';
import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { In } from 'typeorm';
import { findConnection } from '../connections/find-connection.js';
import {
  connectionsOfProjects,
  linkProject,
  ProjectLink,
  projectLinkId,
} from '../connections/project-links.js';
import { Connectors } from '../connections/registry.js';
import { auditProject } from './audit-project.js';
import { connectionOfUpload, projectsOf } from './own-projects.js';
import { Project } from './project.entities.js';
import {
  documentPathSchema,
  newProjectSchema,
  projectPathSchema,
  projectSchema,
  projectStateSchema,
  type DocumentPath,
  type NewProject,
  type ProjectPath,
  type ProjectState,
  type ProjectView,
} from './project.schemas.js';
import { createProject, findProject, removeProject } from './projects.js';
import { arrivingAt, hasProject } from './read-documents.js';

/** Returns a function that presents each of these projects to the caller. */
async function presenter(
  session: Session,
  caller: Credential,
  projects: Project[],
): Promise<(project: Project) => ProjectView> {
  const names = projects.map(({ name }) => name);
  const connectionsOf = await connectionsOfProjects(session, names);
  return ({ name, documents, characters }) => {
    const connections = connectionsOf(name).filter((it) => mayUseConnection(caller, it));
    return { name, documents, characters, connections };
  };
}

@Controller('projects')
export class ProjectsController {
  constructor(
    private readonly database: Database,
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
      return toPage(rows, query, await presenter(session, caller, rows));
    });
  }

  @Post()
  @Allow('operator')
  @Replies(201, 'Create an empty project', projectSchema)
  create(
    @Body({ schema: newProjectSchema }) { name, connection }: NewProject,
    @Caller() caller: Credential,
  ): Promise<ProjectView> {
    return this.database.transaction(async (session) => {
      const order = { project: name, connection };
      const connectionId = await connectionOfUpload(session, this.connectors, caller, order);
      if (await hasProject(session, name)) {
        throw new Problem(409, 'project_exists', 'There is a project with this name already.');
      }
      const project = await createProject(session, name);
      if (connectionId) await linkProject(session, name, connectionId);
      await auditProject(session, caller, message('project.created', 'Created a project'), name);
      return (await presenter(session, caller, [project]))(project);
    });
  }

  @Get(':project')
  @Allow('operator')
  @Replies(200, 'Read a project, with the documents that are on their way', projectStateSchema)
  read(
    @Param({ schema: projectPathSchema }) { project: name }: ProjectPath,
    @Caller() caller: Credential,
  ): Promise<ProjectState> {
    return this.database.read(async (session) => {
      const arriving = await arrivingAt(session, name);
      const project = await findProject(session, name);
      return { ...(await presenter(session, caller, [project]))(project), arriving };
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
}
