import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import type { HttpApp } from './http-app.js';

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

/** The bundler puts a hash of the content in the name of each file here. */
const HASHED_FILES = '/assets/';

/** Serves at `/` the files that `folder` holds now. Any other path gets the API's 404. */
export function serveStaticPages(app: HttpApp, folder: string): void {
  const fastify: FastifyInstance = app.getHttpAdapter().getInstance();
  void fastify.register(async (pages) => {
    pages.addHook('onSend', (request, reply, payload, done) => {
      const isLasting = reply.statusCode < 400 && request.url.startsWith(HASHED_FILES);
      reply.headers({
        'content-security-policy': CONTENT_SECURITY_POLICY,
        'referrer-policy': 'no-referrer',
        'cache-control': isLasting ? 'public, max-age=31536000, immutable' : 'no-cache',
      });
      done(null, payload);
    });
    await pages.register(fastifyStatic, {
      root: folder,
      wildcard: false,
      // Packaging gives every release's files one date, so a date cannot tell two of them apart.
      etag: false,
      lastModified: false,
    });
  });
}
