import type { FastifyRequest, RouteOptions } from 'fastify';
import { In, type FindOperator } from 'typeorm';
import type { Problem } from '../http/problem.js';
import { message } from '../message.js';
import type { Credential } from './credential.js';
import { forbidden } from './roles.js';

/** Throws unless the caller may reach the thing that `value`, from the path, names. */
type Check = (caller: Credential, value: string) => void | Promise<void>;

/**
 * Keeps callers to their own buildings, connections, room or student. A service says once what may
 * be reached under a path, and every route there is checked, before its body is read.
 */
export class Scopes {
  private readonly checks: [prefix: string, check: Check][] = [];

  /** Guards the routes in which a parameter follows `path`: 'rooms' covers `/rooms/:id/seats`. */
  guard(path: string, check: Check): void {
    this.checks.push([`/api/v1/${path}/:`, check]);
  }

  /** A Fastify `onRoute` hook, so that the other routes, such as a scan's, pay nothing. */
  readonly addTo = (route: RouteOptions): void => {
    for (const [prefix, check] of this.checks) {
      if (!route.url.startsWith(prefix)) continue;
      const [parameter = ''] = route.url.slice(prefix.length).split('/');
      const hook = async ({ credential, params }: FastifyRequest): Promise<void> => {
        const value = (params as Record<string, string>)[parameter] ?? '';
        if (credential) await check(credential, value);
      };
      route.onRequest = [...[route.onRequest ?? []].flat(), hook];
    }
  };
}

export type ConnectionScope = Pick<Credential, 'connections'>;

export function mayUseConnection({ connections }: ConnectionScope, name: string): boolean {
  return connections?.includes(name) ?? true;
}

export function refuseOtherConnection(caller: ConnectionScope, name: string): void {
  if (mayUseConnection(caller, name)) return;
  throw forbidden(message('only_own_connections', 'Your access is limited to other connections.'));
}

/** Narrows a list to the connection that was asked for, or else to the caller's. */
export function connectionFilter(
  caller: ConnectionScope,
  asked?: string,
): { connection?: string | FindOperator<string> } {
  if (!asked) return caller.connections ? { connection: In(caller.connections) } : {};
  refuseOtherConnection(caller, asked);
  return { connection: asked };
}

export function otherBuilding(): Problem {
  return forbidden(message('only_own_buildings', 'Your access is limited to other buildings.'));
}

/** For what covers the whole installation, and cannot be narrowed. */
export function refuseLimited({ buildings, connections }: Credential): void {
  if (!buildings && !connections) return;
  const text = 'This covers everything, and your access is limited to a part.';
  throw forbidden(message('only_unlimited', text));
}
