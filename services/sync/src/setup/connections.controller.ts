import { publishAudit } from '@catraca/events';
import {
  Allow,
  BodyLimit,
  Caller,
  Database,
  IfMatch,
  message,
  pageById,
  pageQuerySchema,
  pageSchema,
  Problem,
  refuseStale,
  Replies,
  toPage,
  type Credential,
  type Page,
  type PageQuery,
} from '@catraca/platform';
import { Body, Controller, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { In, IsNull, Not } from 'typeorm';
import { auditConnection } from '../connections/audit-connection.js';
import { Connection } from '../connections/connection.entities.js';
import { lockConnection } from '../connections/find-connection.js';
import { Setups } from '../connections/setups.js';
import { replaceSchedules } from '../jobs/schedules/store-schedules.js';
import { unfinishedJobs } from '../jobs/unfinished.js';
import { idsForTrail } from './accounts/for-trail.js';
import { compareAccounts } from './accounts/read-accounts.js';
import { connectionDeed } from './connection-deeds.js';
import {
  connectionChangesSchema,
  connectionSchema,
  newConnectionSchema,
  presentConnection,
  type ConnectionChanges,
  type ConnectionView,
  type NewConnection,
} from './connection.schemas.js';
import { Connections } from './connections.js';

@Controller('connections')
export class ConnectionsController {
  constructor(
    private readonly database: Database,
    private readonly setups: Setups,
    private readonly connections: Connections,
  ) {}

  @Post()
  @Allow('admin')
  @BodyLimit(16)
  @Replies(201, 'Create a connection', connectionSchema)
  create(
    @Body({ schema: newConnectionSchema }) fields: NewConnection,
    @Caller() caller: Credential,
  ): Promise<ConnectionView> {
    return this.connections.create(fields, caller);
  }

  @Get()
  @Allow('operator')
  @Replies(200, 'List connections', pageSchema(connectionSchema))
  list(
    @Query({ schema: pageQuerySchema }) query: PageQuery,
    @Caller() { connections: own }: Credential,
  ): Promise<Page<ConnectionView>> {
    const options = pageById<Connection>(query, { name: own ? In(own) : Not(IsNull()) });
    return this.database.read(async (session) => {
      const views = [];
      const connections = await session.manager.find(Connection, options);
      for (const setup of await this.setups.of(session, connections)) {
        views.push({ id: setup.connection.id, view: await presentConnection(session, setup) });
      }
      return toPage(views, query, ({ view }) => view);
    });
  }

  @Get(':name')
  @Allow('operator')
  @Replies(200, 'Read a connection', connectionSchema)
  get(@Param('name') name: string): Promise<ConnectionView> {
    return this.database.read(async (session) =>
      presentConnection(session, await this.setups.named(session, name)),
    );
  }

  /** Each field given replaces the old one whole. */
  @Patch(':name')
  @Allow('admin')
  @BodyLimit(16)
  @Replies(200, 'Edit a connection, which also ends its pause', connectionSchema)
  async edit(
    @Param('name') name: string,
    @IfMatch() version: number,
    @Body({ schema: connectionChangesSchema }) changes: ConnectionChanges,
    @Caller() caller: Credential,
  ): Promise<ConnectionView> {
    const moved = await this.accountsMoved(name, changes);
    return this.database.transaction(async (session) => {
      const connection = await lockConnection(session, name);
      refuseStale(connection, version);
      const before = await presentConnection(session, await this.setups.one(session, connection));
      const after = await this.connections.save(session, connection, changes);
      const deed = connectionDeed(before, after, changes);
      await publishAudit(session, caller, { ...deed, after: { ...deed.after, ...moved } });
      return after;
    });
  }

  /** Frees the name and the secrets at once. Its jobs and records are removed in the background. */
  @Delete(':name')
  @Allow('admin')
  @Replies(204, 'Delete a connection with its jobs and records')
  remove(
    @Param('name') name: string,
    @IfMatch() version: number | undefined,
    @Caller() caller: Credential,
  ): Promise<void> {
    return this.database.transaction(async (session) => {
      const { id, ...connection } = await lockConnection(session, name);
      refuseStale(connection, version);
      if ((await unfinishedJobs(session, id)).length > 0) {
        throw new Problem(409, 'connection_busy', "Cancel the connection's unfinished jobs first.");
      }
      await replaceSchedules(session, id, []);
      const gone = { id, name: null, sealed: '', credentialId: '' };
      await session.update(Connection, [gone], ['name', 'sealed', 'credentialId']);
      const action = message('connection.deleted', 'Deleted a connection and its records');
      await auditConnection(session, caller, action, name, { connector: connection.connector });
    });
  }

  /** For the trail. It reads every account, so it runs before the connection is locked. */
  private async accountsMoved(name: string, changes: ConnectionChanges): Promise<object> {
    if (!changes.accounts) return {};
    const setup = await this.database.read((session) => this.setups.named(session, name));
    const { added, removed } = await compareAccounts(this.database, setup, changes.accounts);
    const accountsRemoved = changes.keepOtherAccounts ? undefined : idsForTrail(removed);
    return { accountsAdded: idsForTrail(added), accountsRemoved };
  }
}
