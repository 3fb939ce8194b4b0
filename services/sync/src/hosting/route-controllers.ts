import {
  parametersIn,
  stringifyExactJson,
  type Connector,
  type Route,
} from '@catraca/connector-kit';
import {
  Allow,
  BodyLimit,
  callerOf,
  FileBody,
  readTrace,
  Replies,
  StartupError,
} from '@catraca/platform';
import {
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
import { ApiResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { listRoutes } from './list-routes.js';
import { Requests } from './requests.js';

/** An ingress sends only these prefixes to sync. */
const OWN_PATH = /^\/(connections|connectors|jobs|projects)(\/(:\w+|[\w.-]+))+$/;

interface Address {
  method: string;
  path: string;
}

function addressesOf(controller: Type): Address[] {
  const pathOf = (target: object): string => Reflect.getMetadata(PATH_METADATA, target) as string;
  const members = Object.values(Object.getOwnPropertyDescriptors(controller.prototype));
  return members.flatMap(({ value }: { value?: object }) => {
    const method = value && (Reflect.getMetadata(METHOD_METADATA, value) as number | undefined);
    if (!value || method === undefined) return [];
    const segments = `${pathOf(controller)}/${pathOf(value)}`.split('/').filter(Boolean);
    return { method: RequestMethod[method] as string, path: `/${segments.join('/')}` };
  });
}

/** Whether some request would fit both. */
function overlap(a: Address, b: Address): boolean {
  const [these, those] = [a.path.split('/'), b.path.split('/')];
  const fits = (one: string, other = ''): boolean =>
    one === other || `${one[0]}${other[0]}`.includes(':');
  return (
    a.method === b.method &&
    these.length === those.length &&
    these.every((segment, index) => fits(segment, those[index]))
  );
}

function faultOf(route: Route, taken: Address[]): string | undefined {
  if (!OWN_PATH.test(route.path))
    return 'must be under /connections, /connectors, /jobs or /projects';
  // A plug-in in JavaScript has no compiler to tell it.
  if (!route.roles?.length) return 'does not say which roles may call it';
  const other = taken.find((it) => overlap(it, route));
  return other && `clashes with ${other.method} ${other.path}`;
}

/** Does to a new method of `prototype` what decorators would do in a class written by hand. */
function addHandler(prototype: object, connector: string, route: Route): void {
  const { method, path, roles, summary, status = 200, wrongConnector, bodyMib = 1 } = route;
  async function handler(
    this: { requests: Requests },
    reply: FastifyReply,
    params: unknown,
    query: unknown,
    body: unknown,
  ): Promise<unknown> {
    const requester = callerOf(reply.request).id;
    const trace = readTrace(reply.request.headers.traceparent);
    const setStatus = (other: number): void => void reply.status(other);
    const result = await this.requests.serve(
      { connector, wrongConnector, requester, trace, setStatus },
      (context) => route.handle(context, { params, query, body }),
    );
    if (result === undefined || result instanceof StreamableFile) return result;
    void reply.type('application/json');
    return stringifyExactJson(result);
  }

  // The name ends the operation's id in the OpenAPI document.
  const key = `${method.toLowerCase()}${path.replace(/\W+/g, '_')}`;
  const descriptor = { value: Object.defineProperty(handler, 'name', { value: key }) };
  Object.defineProperty(prototype, key, descriptor);
  Reflect.defineMetadata('design:paramtypes', [Object, Object, Object, Object], prototype, key);

  const anyText = Object.fromEntries(parametersIn(path).map((name) => [name, z.string()]));
  Res({ passthrough: true })(prototype, key, 0);
  Param({ schema: z.object({ ...anyText, ...route.params?.shape }) })(prototype, key, 1);
  if (route.query) Query({ schema: route.query })(prototype, key, 2);
  if (route.body || route.takesFile) Body({ schema: route.body })(prototype, key, 3);
  for (const decorate of [
    RequestMapping({ method: RequestMethod[method], path }),
    Allow(...roles),
    route.takesFile ? FileBody(bodyMib) : BodyLimit(bodyMib),
    Replies(status, summary, route.reply),
    ...Object.entries(route.otherReplies ?? {}).map(([other, { description, schema }]) =>
      ApiResponse({ status: Number(other), description, standardSchema: schema }),
    ),
  ]) {
    decorate(prototype, key, descriptor);
  }
}

/** Turns the routes that connectors declare into controllers, or refuses to start. */
export function routeControllers(connectors: Connector[], engineControllers: Type[]): Type[] {
  const taken = engineControllers.flatMap(addressesOf);
  const owners = [{ name: 'lists', routes: listRoutes(connectors) }, ...connectors];
  return owners.map(({ name, routes = [] }) => {
    @Controller()
    class Routes {
      constructor(readonly requests: Requests) {}
    }
    for (const route of routes) {
      const fault = faultOf(route, taken);
      if (fault) {
        throw new StartupError(
          `Connector ${name}: the route ${route.method} ${route.path} ${fault}.`,
        );
      }
      taken.push(route);
      addHandler(Routes.prototype, name, route);
    }
    const title = name.replace(/^./, (first) => first.toUpperCase());
    return Object.defineProperty(Routes, 'name', { value: `${title}Controller` });
  });
}
