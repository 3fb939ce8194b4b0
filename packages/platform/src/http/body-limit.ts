import { RouteConfig } from '@nestjs/platform-fastify';
import type { RouteOptions } from 'fastify';

declare module 'fastify' {
  interface FastifyContextConfig {
    bodyLimit?: number;
  }
}

export const MIB = 2 ** 20;

/** Lets one route take more than the usual 1 MiB. */
export function BodyLimit(mebibytes: number): MethodDecorator {
  return RouteConfig({ bodyLimit: mebibytes * MIB });
}

/** A Fastify `onRoute` hook: Nest can pass a route only its `config`. */
export function applyBodyLimit(route: RouteOptions): void {
  route.bodyLimit ??= route.config?.bodyLimit;
}
