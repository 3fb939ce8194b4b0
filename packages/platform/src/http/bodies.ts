import { isUtf8 } from 'node:buffer';
import { applyDecorators } from '@nestjs/common';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import { errorCodes, type FastifyInstance } from 'fastify';
import { message } from '../message.js';
import { invalidField } from './problem.js';
import { AddConfig } from './route-config.js';
import { MIB } from './sizes.js';

declare module 'fastify' {
  interface FastifyContextConfig {
    bodyLimit?: number;
    takesFile?: boolean;
  }
}

/** Far deeper JSON would overflow the stack of whatever checks or stores it. */
const MAX_DEPTH = 64;

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((it) => isDeeperThan(levels - 1, it));
}

/** Lets one route take more JSON than the usual 1 MiB. */
export function BodyLimit(mebibytes: number): MethodDecorator {
  return AddConfig({ bodyLimit: mebibytes * MIB });
}

/** Makes `@Body()` the raw Buffer, whatever the content type. */
export function FileBody(mebibytes: number): MethodDecorator {
  return applyDecorators(
    AddConfig({ bodyLimit: mebibytes * MIB, takesFile: true }),
    ApiConsumes('application/octet-stream'),
    ApiBody({
      description: `The file, up to ${mebibytes} MiB.`,
      schema: { type: 'string', format: 'binary' },
    }),
  );
}

/** Routes take JSON, unless they take a file. */
export function readBodies(fastify: FastifyInstance): void {
  const parseJson = fastify.getDefaultJsonParser('error', 'error');
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser<Buffer>('*', { parseAs: 'buffer' }, (request, body, done) => {
    if (request.routeOptions.config.takesFile) return done(null, body);
    // Many clients declare a type on every request, with a body or without.
    if (body.length === 0) return done(null);
    const isJson = /^application\/json\b/i.test(request.headers['content-type'] ?? '');
    if (!isJson) return done(new errorCodes.FST_ERR_CTP_INVALID_MEDIA_TYPE());
    if (!isUtf8(body))
      return done(invalidField('body', message('body_not_utf8', 'must be in UTF-8')));
    return parseJson(request, body.toString(), (error, json: unknown) => {
      if (error || !isDeeperThan(MAX_DEPTH, json)) return done(error, json);
      const text = `must be nested at most ${MAX_DEPTH} levels deep`;
      return done(invalidField('body', message('body_too_deep', text, { most: MAX_DEPTH })));
    });
  });

  // Nest can pass a route only its `config`.
  fastify.addHook('onRoute', (route) => {
    route.bodyLimit ??= route.config?.bodyLimit;
    if (!route.config?.takesFile) return;
    route.preValidation = (request, _reply, done) => {
      request.body ??= Buffer.alloc(0);
      done();
    };
  });
}
