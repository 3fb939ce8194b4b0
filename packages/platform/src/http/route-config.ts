import { RouteConfig } from '@nestjs/platform-fastify';
import { FASTIFY_ROUTE_CONFIG_METADATA } from '@nestjs/platform-fastify/constants.js';
import type { FastifyContextConfig } from 'fastify';

/** Adds to the config that Fastify's hooks read. Nest's `RouteConfig` would replace all of it. */
export function AddConfig(config: FastifyContextConfig): MethodDecorator {
  return (target, key, descriptor) => {
    const earlier: unknown = Reflect.getMetadata(
      FASTIFY_ROUTE_CONFIG_METADATA,
      descriptor.value as object,
    );
    RouteConfig({ ...(earlier as object), ...config })(target, key, descriptor);
  };
}
