import { Module, type DynamicModule, type LoggerService, type PipeTransform } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance } from 'fastify';
import type { z } from 'zod';
import { authenticate } from '../access/authenticate.js';
import { requireRoles } from '../access/roles.js';
import { Scopes } from '../access/scopes.js';
import { ALL_DATABASES, HoldsController } from '../backup/holds.controller.js';
import type { Database } from '../database/database.js';
import type { Logger } from '../log.js';
import { Platform } from '../platform.js';
import { serveApiReference } from './api-reference.js';
import { createFastifyAdapter } from './fastify-adapter.js';
import { addProbes, MetricsController } from './monitoring.js';
import { ProblemFilter } from './problem-filter.js';
import { parseInput, parseQuery } from './validation.js';

export type HttpApp = NestFastifyApplication;

@Module({ controllers: [MetricsController, HoldsController] })
class AppModule {}

/** Applies the zod schema of `@Body({ schema })` and `@Query({ schema })`. */
const validationPipe: PipeTransform<unknown, unknown> = {
  transform(value, { schema, type }) {
    if (!schema) return value;
    const declared = schema as z.ZodType;
    return type === 'query' ? parseQuery(declared, value as object) : parseInput(declared, value);
  },
};

function nestLogger(log: Logger): LoggerService {
  return {
    log: (message: string) => log.debug(message),
    warn: (message: string) => log.warn(message),
    error: (err: unknown) => log.error({ err }, 'Nest reported an error'),
  };
}

/** Serves `modules` under /api/v1, beside the probes, the metrics and the API reference. */
export async function createHttpApp(
  platform: Platform,
  databases: Database[],
  modules: DynamicModule[],
): Promise<HttpApp> {
  const adapter = createFastifyAdapter(platform.log);
  const fastify = adapter.getInstance<FastifyInstance>();
  const scopes = new Scopes();
  fastify.addHook('onRoute', requireRoles);
  fastify.addHook('onRoute', scopes.addTo);
  fastify.addHook('onRequest', authenticate(platform, databases));

  const root: DynamicModule = {
    module: AppModule,
    global: true,
    imports: modules,
    providers: [
      { provide: Platform, useValue: platform },
      { provide: Scopes, useValue: scopes },
      { provide: ALL_DATABASES, useValue: databases },
    ],
    exports: [Platform, Scopes],
  };
  const app = await NestFactory.create<HttpApp>(root, adapter, {
    logger: nestLogger(platform.log),
    bodyParser: false,
    abortOnError: false,
  });
  app.setGlobalPrefix('api/v1', { exclude: ['metrics'] });
  app.useGlobalPipes(validationPipe);
  app.useGlobalFilters(new ProblemFilter());
  addProbes(fastify, platform, databases);
  serveApiReference(app);
  return app;
}
