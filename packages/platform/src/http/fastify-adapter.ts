import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import {
  LogController,
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
} from 'fastify';
import type { Logger } from '../log.js';
import { readTrace, traceIdOf } from '../trace.js';
import { readBodies } from './bodies.js';
import { sendProblem } from './problem-filter.js';
import { supportRelays } from './relays.js';
import { MIB } from './sizes.js';
import { addEtag } from './versions.js';

/** Time for a request that was on its way when the server began to close. */
const GRACE_MS = 2000;

/** Node ends only idle connections when a server closes, and would wait for the others. */
function endConnectionsWhenClosing(fastify: FastifyInstance): void {
  // A busy connection would be kept alive past its last reply.
  fastify.addHook('onSend', (_request, reply, payload, done) => {
    if (!fastify.server.listening) reply.header('connection', 'close');
    done(null, payload);
  });

  // Browsers open connections ahead of need, which Node does not count as idle.
  const sockets = new Set<Socket>();
  fastify.server.on('connection', (socket: Socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });
  fastify.addHook('preClose', (done) => {
    setTimeout(() => {
      for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    }, GRACE_MS).unref();
    done();
  });
}

function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && /^[\w.:-]{1,128}$/.test(given) ? given : randomUUID();
}

/** Logs the route's pattern and never the URL, whose query may hold a matrícula. */
function logRequest(request: FastifyRequest, reply: FastifyReply, done: () => void): void {
  const route = request.routeOptions.url;
  const trace = readTrace(request.headers.traceparent);
  const line = {
    requestId: request.id,
    method: request.method,
    route,
    status: reply.statusCode,
    ms: Math.round(reply.elapsedTime),
    credential: request.credential?.id,
    traceId: trace && traceIdOf(trace),
  };
  request.log[route?.startsWith('/health/') ? 'debug' : 'info'](line, 'request');
  done();
}

export function createFastifyAdapter(log: Logger): FastifyAdapter {
  const adapter = new FastifyAdapter({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true }),
    // A logger for each request costs more than the one line that it would write.
    childLoggerFactory: (logger: FastifyBaseLogger) => logger,
    genReqId: requestIdOf,
    skipMiddie: true,
    bodyLimit: MIB,
    // Room for a file's name, percent-encoded. Routes check the length of what they take.
    routerOptions: { maxParamLength: 4096 },
    requestTimeout: 60_000,
    // A request that reaches a closing server is served: a rolling restart must fail none.
    return503OnClosing: false,
    frameworkErrors: (error: Error, _: FastifyRequest, reply: FastifyReply) =>
      sendProblem(error, reply),
  });
  const fastify = adapter.getInstance<FastifyInstance>();
  readBodies(fastify);
  supportRelays(fastify);
  endConnectionsWhenClosing(fastify);
  fastify.decorateRequest('credential', null);
  fastify.addHook('onRequest', (request, reply, done) => {
    reply.headers({
      'x-request-id': request.id,
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
    });
    done();
  });
  fastify.addHook('preSerialization', addEtag);
  fastify.addHook('onResponse', logRequest);
  return adapter;
}
