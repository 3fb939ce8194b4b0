import type { IncomingMessage } from 'node:http';
import { Readable, type Duplex } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { AddConfig } from './route-config.js';

declare module 'fastify' {
  interface FastifyContextConfig {
    relays?: boolean;
  }
}

/** The access key's id in a request that an AWS SDK has signed. */
const SIGNED_BY = /^AWS4-HMAC-SHA256 Credential=([^/\s]+)\//;

const slowRequests = new WeakSet<Duplex>();

/**
 * For a route that passes requests on to another server. It reads `request.raw` itself, sets its own
 * limits on bodies and callers, and also takes the token as the access key of an AWS signature.
 */
export function Relays(): MethodDecorator {
  return AddConfig({ relays: true });
}

/** Frees a request from the server's deadline for a whole body, until the returned function is called. */
export function allowSlowBody(request: IncomingMessage): () => void {
  const { socket } = request;
  slowRequests.add(socket);
  return () => void slowRequests.delete(socket);
}

export function supportRelays(fastify: FastifyInstance): void {
  // Fastify cannot skip its parser for one route, so the parser is given an empty body to read.
  fastify.addHook('onRoute', (route) => {
    if (!route.config?.relays) return;
    route.bodyLimit = Number.MAX_SAFE_INTEGER;
    route.preParsing = ({ headers }, _reply, _payload, done) => {
      const receivedEncodedLength = Number(headers['content-length'] ?? 0);
      done(null, Object.assign(Readable.from([]), { receivedEncodedLength }));
    };
  });

  fastify.addHook('onRequest', (request, _reply, done) => {
    const token = SIGNED_BY.exec(request.headers.authorization ?? '')?.[1];
    if (token && request.routeOptions.config.relays) {
      request.raw.headers.authorization = `Bearer ${token}`;
    }
    done();
  });

  // Node has one deadline for all requests, and leaves it to this event's listener to end a late one.
  const { server } = fastify;
  const [refuse] = server.listeners('clientError') as ((error: Error, socket: Duplex) => void)[];
  server.removeAllListeners('clientError');
  server.on('clientError', (error: NodeJS.ErrnoException, socket) => {
    const isExcused = error.code === 'ERR_HTTP_REQUEST_TIMEOUT' && slowRequests.has(socket);
    if (!isExcused) refuse?.(error, socket);
  });
}
