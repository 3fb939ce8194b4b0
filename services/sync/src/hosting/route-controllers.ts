import {
  parametersIn,
  stringifyExactJson,
  type Connector,
  type Route,
} from '@catraca/connector-kit';
import { publishAudit, type Deed } from '@catraca/events';
import {
  Allow,
  BodyLimit,
  Caller,
  Database,
  FileBody,
  message,
  Replies,
  Traced,
  type Credential,
  type Message,
  type Trace,
} from '@catraca/platform';
import {
  applyDecorators,
  Body,
  Controller,
  Param,
  Query,
  RequestMapping,
  RequestMethod,
  Res,
  StreamableFile,
  type Type,
} from '@nestjs/common';
import { METHOD_METADATA, PATH_METADATA } from '@nestjs/common/constants.js';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { RECORDS_EXPORTED } from '../connections/audit-connection.js';
import { rolesOf } from './descriptions.js';
import { listRoutes } from './list-routes.js';
import { Requests } from './requests.js';
import { TrailEntry } from './trail-entry.js';

export type Address = Record<'method' | 'path', string>;

export function addressesOf(controller: Type): Address[] {
  const pathOf = (target: object): string => Reflect.getMetadata(PATH_METADATA, target) as string;
  const members = Object.values(Object.getOwnPropertyDescriptors(controller.prototype));
  return members.flatMap(({ value }: { value?: object }) => {
    const method = value && (Reflect.getMetadata(METHOD_METADATA, value) as number | undefined);
    if (!value || method === undefined) return [];
    const segments = `${pathOf(controller)}/${pathOf(value)}`.split('/').filter(Boolean);
    return { method: RequestMethod[method] as string, path: `/${segments.join('/')}` };
  });
}

const LISTS = 'lists';

const USED = message('connector.used', "Used a connector's own function");

function deedOf(
  action: Message,
  connector: string,
  { method, path }: Route,
  params: unknown,
): Deed {
  const { name } = params as { name?: string };
  const isOfConnection = path.startsWith('/connections/:name/');
  return {
    action,
    subject: isOfConnection
      ? { type: 'connection', id: name, name }
      : { type: 'connector', id: connector, name: connector },
    after: { route: `${method} ${path}` },
  };
}

const unused: ParameterDecorator = () => undefined;

function controllerOf(connector: string, route: Route): Type {
  const { method, path, status = 200, wrongConnector, bodyMib = 1 } = route;
  const name = `${connector.replace(/^./, (first) => first.toUpperCase())}Controller`;
  const anyText = Object.fromEntries(parametersIn(path).map((it) => [it, z.string()]));
  const otherReplies = Object.entries(route.otherReplies ?? {}).map(([other, it]) =>
    ApiResponse({ status: Number(other), description: it.description, standardSchema: it.schema }),
  );

  @Controller()
  class RouteController {
    constructor(
      private readonly requests: Requests,
      private readonly database: Database,
    ) {}

    @applyDecorators(...otherReplies)
    @ApiOperation({ operationId: `${name}_${method.toLowerCase()}${path.replace(/\W+/g, '_')}` })
    @RequestMapping({ method: RequestMethod[method], path })
    @Allow(...rolesOf(route))
    @(route.takesFile ? FileBody(bodyMib) : BodyLimit(bodyMib))
    @Replies(status, route.summary, route.reply)
    async handle(
      @Param({ schema: z.object({ ...anyText, ...route.params?.shape }) }) params: unknown,
      @(route.query ? Query({ schema: route.query }) : unused) query: unknown,
      @(route.body || route.takesFile ? Body({ schema: route.body }) : unused) body: unknown,
      @Caller() caller: Credential,
      @Traced() trace: Trace,
      @Res({ passthrough: true }) reply: FastifyReply,
    ): Promise<unknown> {
      const { id: requester, connections } = caller;
      const setStatus = (other: number): void => void reply.status(other);
      const entryFor = (action: Message): TrailEntry =>
        new TrailEntry(this.database, (session) =>
          publishAudit(session, caller, deedOf(action, connector, route, params)),
        );
      // The trail keeps a route's downloads, and all that may have changed something.
      const entry = connector === LISTS || method === 'GET' ? undefined : entryFor(USED);
      const result = await this.requests.serve(
        { connector, wrongConnector, requester, connections, trace, setStatus, entry },
        (context) => route.handle(context, { params, query, body }),
      );
      await (result instanceof StreamableFile ? entryFor(RECORDS_EXPORTED) : entry)?.finish();
      if (result === undefined || result instanceof StreamableFile) return result;
      void reply.type('application/json');
      return stringifyExactJson(result);
    }
  }
  // The OpenAPI document groups routes by their controller's name.
  return Object.defineProperty(RouteController, 'name', { value: name });
}

/** Turns the routes that connectors declare, and those of their lists, into controllers. */
export const routeControllers = (connectors: Connector[]): Type[] =>
  [{ name: LISTS, routes: listRoutes(connectors) }, ...connectors].flatMap(
    ({ name, routes = [] }) => routes.map((route) => controllerOf(name, route)),
  );
