import { stringifyExactJson } from '@catraca/connector-kit';
import {
  Allow,
  Caller,
  Database,
  forbidden,
  message,
  notFound,
  pageSchema,
  parseInput,
  Replies,
  Traced,
  type Credential,
  type Page,
  type Trace,
} from '@catraca/platform';
import { Body, Controller, Get, Header, Param, Post } from '@nestjs/common';
import { z } from 'zod';
import { auditConnection } from '../connections/audit-connection.js';
import { actionSchema, describeAction, rolesOf, type ActionView } from './descriptions.js';
import { Requests } from './requests.js';
import { TrailEntry } from './trail-entry.js';

const anyObject = z.record(z.string(), z.unknown());

@Controller('connections/:name/actions')
export class ActionsController {
  constructor(
    private readonly requests: Requests,
    private readonly database: Database,
  ) {}

  @Get()
  @Allow('operator')
  @Replies(200, "List a connection's actions, with who may run each", pageSchema(actionSchema))
  async list(@Param('name') name: string): Promise<Page<ActionView>> {
    const { actions = [] } = (await this.requests.setup(name)).connector;
    return { items: actions.map(describeAction), nextCursor: null };
  }

  @Post(':action')
  @Allow('operator')
  @Replies(200, 'Run an action, if its own roles allow it', anyObject)
  @Header('content-type', 'application/json')
  async run(
    @Param('name') name: string,
    @Param('action') actionName: string,
    @Body({ schema: anyObject.prefault({}) }) body: unknown,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<string | undefined> {
    const { id, role, connections } = caller;
    const { connector } = await this.requests.setup(name);
    const action = connector.actions?.find((it) => it.name === actionName);
    if (!action) throw notFound('action');
    if (!rolesOf(action).includes(role)) {
      throw forbidden(message('action_forbidden', `A ${role} token may not run this.`, { role }));
    }
    const input = parseInput(action.input, body);
    const ran = message('connection.action_run', "Ran a connection's action");
    const entry = new TrailEntry(this.database, (session) =>
      auditConnection(session, caller, ran, name, { action: actionName }),
    );
    const result = await this.requests.serve(
      { connector: connector.name, requester: id, connections, trace, entry },
      async (context) => action.run(await context.connection(name), input),
    );
    await entry.finish();
    return stringifyExactJson(result ?? {});
  }
}
