import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

/** Time for a request that was on its way when the server began to close. */
const GRACE_MS = 2000;

/** Node ends only idle connections when a server closes, and would wait for the others. */
export function endConnectionsWhenClosing(fastify: FastifyInstance): void {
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
