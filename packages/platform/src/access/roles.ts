import {
  applyDecorators,
  createParamDecorator,
  SetMetadata,
  type CanActivate,
  type ExecutionContext,
} from '@nestjs/common';
import { ApiExtension } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Problem } from '../http/problem.js';
import type { Message } from '../message.js';
import type { Credential, Role } from './credential.js';

const ALLOWED_ROLES = Symbol('allowed roles');

function credentialOf(context: ExecutionContext): Credential | null {
  return context.switchToHttp().getRequest<FastifyRequest>().credential;
}

/** The roles that may call a route. `admin` always may, so `Allow('admin')` lets in nobody else. */
export function Allow(...roles: [Role, ...Role[]]): MethodDecorator {
  return applyDecorators(
    SetMetadata(ALLOWED_ROLES, roles),
    ApiExtension('x-roles', [...new Set(['admin', ...roles])]),
  );
}

/** For a route that takes a token. */
export function callerOf({ credential }: FastifyRequest): Credential {
  if (!credential) throw new Error('The route has no credential.');
  return credential;
}

/** Injects the request's `Credential`. */
export const Caller = createParamDecorator((_: unknown, context) => credentialOf(context));

export function forbidden(said: string | Message): Problem {
  return new Problem(403, 'forbidden', said);
}

export class RoleGuard implements CanActivate {
  canActivate(context: ExecutionContext): boolean {
    const role = credentialOf(context)?.role;
    const allowed = Reflect.getMetadata(ALLOWED_ROLES, context.getHandler()) as Role[] | undefined;
    if (role === 'admin' || (role && allowed?.includes(role))) return true;
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    if (request.routeOptions.config.takesSignInCode) return true;
    throw forbidden(`A ${role} token may not do this.`);
  }
}
