import {
  Allow,
  BodyLimit,
  IfMatch,
  pageQuerySchema,
  pageSchema,
  Replies,
  type Page,
  type PageQuery,
} from '@catraca/platform';
import { Body, Controller, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import {
  connectionChangesSchema,
  connectionSchema,
  newConnectionSchema,
  type ConnectionChanges,
  type ConnectionView,
  type NewConnection,
} from './connection.schemas.js';
import { Connections } from './connections.js';

@Controller('connections')
export class ConnectionsController {
  constructor(private readonly connections: Connections) {}

  @Post()
  @Allow('admin')
  @BodyLimit(16)
  @Replies(201, 'Create a connection', connectionSchema)
  create(@Body({ schema: newConnectionSchema }) fields: NewConnection): Promise<ConnectionView> {
    return this.connections.create(fields);
  }

  @Get()
  @Allow('staff')
  @Replies(200, 'List connections', pageSchema(connectionSchema))
  list(@Query({ schema: pageQuerySchema }) query: PageQuery): Promise<Page<ConnectionView>> {
    return this.connections.list(query);
  }

  @Get(':name')
  @Allow('staff')
  @Replies(200, 'Read a connection', connectionSchema)
  get(@Param('name') name: string): Promise<ConnectionView> {
    return this.connections.get(name);
  }

  @Patch(':name')
  @Allow('admin')
  @BodyLimit(16)
  @Replies(200, 'Edit a connection, which also ends its pause', connectionSchema)
  edit(
    @Param('name') name: string,
    @IfMatch() version: number,
    @Body({ schema: connectionChangesSchema }) changes: ConnectionChanges,
  ): Promise<ConnectionView> {
    return this.connections.edit(name, version, changes);
  }

  @Delete(':name')
  @Allow('admin')
  @Replies(204, 'Delete a connection with its jobs and records')
  remove(@Param('name') name: string, @IfMatch() version: number | undefined): Promise<void> {
    return this.connections.remove(name, version);
  }
}
