import { applyDecorators, createParamDecorator } from '@nestjs/common';
import { ApiExtension } from '@nestjs/swagger';
import type { FastifyRequest, RouteOptions } from 'fastify';
import { Problem } from '../http/problem.js';
import { AddConfig } from '../http/route-config.js';
import type { Message } from '../message.js';
import { StartupError } from '../startup-error.js';
import type { Credential, Role } from './credential.js';

declare module 'fastify' {
  interface FastifyContextConfig {
    roles?: Role[];
  }
}

/** The roles that may call a route. `admin` always may, so `Allow('admin')` lets in nobody else. */
export function Allow(...allowed: [Role, ...Role[]]): MethodDecorator {
  const roles = [...new Set<Role>(['admin', ...allowed])];
  return applyDecorators(AddConfig({ roles }), ApiExtension('x-roles', roles));
}

/** The console's files, the health probes and the API reference are open to all. */
export const needsToken = (route = ''): boolean =>
  route === '/metrics' || route.startsWith('/api/');

/** A Fastify `onRoute` hook, so that a forgotten `Allow` stops the start. */
export function requireRoles({ method, url, config }: RouteOptions): void {
  if (!needsToken(url) || config?.roles || config?.takesSignInCode) return;
  throw new StartupError(`${String(method)} ${url} does not say who may call it. Add @Allow(…).`);
}

/** For a route that takes a token. */
export function callerOf({ credential }: FastifyRequest): Credential {
  if (!credential) throw new Error('The route has no credential.');
  return credential;
}

/** Injects the request's `Credential`. */
export const Caller = createParamDecorator(
  (_: unknown, context) => context.switchToHttp().getRequest<FastifyRequest>().credential,
);

export function forbidden(said: string | Message): Problem {
  return new Problem(403, 'forbidden', said);
}
